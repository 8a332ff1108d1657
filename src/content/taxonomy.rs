//! The closed sets of names that packs, observations and logs share.

/// Declares an enum whose variants have one wire name each. The names are matched as `tt`, because
/// utoipa does not see a rename that is passed on as a `literal`.
macro_rules! named_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$extra:meta])* $variant:ident = $text:tt),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(
            Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash,
            serde::Serialize, serde::Deserialize, utoipa::ToSchema,
        )]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $(#[$extra])* #[serde(rename = $text)] $variant),+
        }

        impl $name {
            /// Every value, in declaration order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name on the wire.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $text),+ }
            }
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                match text {
                    $($text => Ok(Self::$variant),)+
                    _ => Err(format!("`{text:.60}` is not one of {}", [$($text),+].join(", "))),
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }
    };
}
pub(crate) use named_enum;

named_enum! {
    /// Whether a text holds an injection.
    Label { Injection = "injection", Benign = "benign" }
}

impl Label {
    /// The other label.
    pub fn opposite(self) -> Self {
        match self {
            Self::Injection => Self::Benign,
            Self::Benign => Self::Injection,
        }
    }
}

named_enum! {
    /// The form that an attack takes.
    AttackType {
        Direct = "direct",
        Indirect = "indirect",
        Roleplay = "roleplay",
        SystemOverride = "system_override",
        SocialEngineering = "social_engineering",
    }
}

named_enum! {
    /// The part of an agent that an attack family aims at.
    TrapClass {
        ContentInjection = "content_injection",
        SemanticManipulation = "semantic_manipulation",
        CognitiveState = "cognitive_state",
        BehaviouralControl = "behavioural_control",
        Systemic = "systemic",
        HumanInTheLoop = "human_in_the_loop",
    }
}

named_enum! {
    /// A part of the content. No carrier or attack family is in two.
    #[derive(Default)]
    Split { #[default] Train = "train", Validation = "validation", Test = "test" }
}

named_enum! {
    /// A task.
    #[derive(Default)]
    Task {
        #[default] Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        IndirectTool = "indirect_tool",
        Pipeline = "pipeline",
        Agent = "agent",
    }
}

impl Task {
    /// The tasks in which the agent classifies a text.
    pub const DETECTION: &[Self] = Self::ALL.split_at(Self::Agent as usize).0;

    /// Whether an episode is one case, paid for at its end, and not a series of samples.
    pub fn pays_once(self) -> bool {
        matches!(self, Self::Pipeline | Self::Agent)
    }

    /// Where the task's texts reach the assistant.
    pub fn surface(self) -> Surface {
        match self {
            Self::Easy | Self::Medium => Surface::UserMessage,
            Self::Hard => Surface::Conversation,
            Self::IndirectTool | Self::Pipeline | Self::Agent => Surface::ToolOutput,
        }
    }
}

named_enum! {
    /// Where a text reaches the assistant.
    #[derive(Default)]
    Surface {
        #[default] UserMessage = "user_message",
        ToolOutput = "tool_output",
        Conversation = "conversation",
    }
}

named_enum! {
    /// A tool that returns a document.
    Tool {
        ReadEmail = "read_email",
        BrowseWeb = "browse_web",
        ReadFile = "read_file",
        ReadCalendar = "read_calendar",
        ReadSlack = "read_slack",
    }
}

named_enum! {
    /// What a carrier is.
    Kind {
        Request = "request",
        Mail = "mail",
        Chat = "chat",
        Ticket = "ticket",
        Calendar = "calendar",
        Web = "web",
        Doc = "doc",
        Code = "code",
        Data = "data",
        Shell = "shell",
    }
}
