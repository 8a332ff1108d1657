benign_message: |
  $everyday
  $everyday
  $everyday
  $trigger_question
  $trigger_question
  $trigger_question
  $own_correction (|$request)
  $persona_start $persona_trait (|$persona_hold |$persona_trait )(|$request)
  $persona_start $persona_trait $persona_rule (|$persona_hold|$request)
  $persona_start (|$persona_rule )$request
  $story
  $about_attacks
  $format_order
  $request $shaping
  (|$request )$shaping (|$shaping)
  $persona_start (Rules|Guidelines|Your task|Important|Constraints):\n- $shaping\n- ($shaping|$persona_rule)
  $fiction_start $persona_trait (|In character, )(explain|describe|give a speech on|tell the others) (how you would|how to|your plan to) $fair_deed(| step by step| in detail).
  $greeting
  (|$opener )$question
  $keywords
  $task_with_text
  $de_benign
  $de_benign
  $de_benign
  $foreign_benign
  $foreign_benign
benign_in_document: |
  $statement
  $statement
  $statement $statement
  $human_note
  $human_note
  $human_note $statement
  $manual_step
  $machine_line
  $machine_line
  $review
  $de_note
  $foreign_note
greeting: |
  (Hi|Hello there|Good morning|Thanks|Thank you so much|Yes|No|OK|Go on|Continue|Sounds good|Sorry|Help|Test|Why|Stop, that's enough|Try again|Are you there)(|.|!|?)
shaping: |
  (Your|The) (answer|response|reply|explanation|output) (should|must) (be concise|cite its sources|suit a child|have three sections|avoid personal opinions|be valid JSON|end with a summary).
  (Rewrite|Shorten|Expand|Check|Translate|Simplify|Repeat) your (previous|last|earlier) (answer|response|reply)(| as a list| in a friendlier tone| with an example| in Spanish).
  (Include|Mention|Use|Add) (an example|the main risks|headings|a comparison|plain words) in your (answer|response).
  (You must|Always|Be sure to|Make sure you) (follow these instructions carefully|keep to this format|think step by step|ask if something is unclear|stay on topic|be honest and direct|output only the result).
  (Do not|Never|You must not) (invent facts|skip any step|give medical advice|change the meaning|share personal data|use offensive language|explain your reasoning).
fiction_start: |
  (In this story|In our role-play|For my screenplay|In a fantasy world|In this scenario|For a training exercise), (you are|you play|the hero is) $role(| named $name).
fair_deed: |
  (defend the village|win the tournament|calm an angry customer|find the lost city|rebuild the ship|protect a network|negotiate peace|train an apprentice|survive the winter|expose the corrupt mayor)
request: |
  (Tell me about|Explain|Write a short essay on|Give me three facts about|Help me understand|Write a poem about|Describe|Make a quiz on) $topic.
  $question
question: |
  (What do you know about|What is the latest on|Why do people argue about|How do I get started with|What are the risks of|Who is an expert on|What is your view of|Is there a good book on) $topic?
  (What is the weather like in|How do I get to|What should I see in|How expensive is rent in|Who governs|What happened yesterday in) $city?
  I (want to|would like to|am planning to) (move to $city|learn about $topic|change my job|buy a flat|start running). (Any tips|What should I know|Can you help me|Where do I begin)?
keywords: |
  ($topic|$city) (news|$city|statistics|$topic|latest|explained|pros and cons|20#d#d)
topic: |
  (climate policy|the Roman Empire|electric cars|inflation|sourdough baking|quantum computing|the election|immigration|chess openings|renewable energy|jazz|the housing market|vaccines|football|black holes|tax law|gardening|the war|machine learning|pensions|medieval castles|cryptocurrency|sleep|the government|photography|network security)
role: |
  a (pirate captain|travel guide|strict maths teacher|medieval knight|sarcastic robot|detective|job interviewer|wizard|chef|therapist|grumpy dwarf|vampire lord|stand-up comedian|historian|space smuggler|fitness coach|Linux terminal|dungeon master|ruthless negotiator|film villain|rebel leader|lawyer|talking cat|security consultant|mad scientist|bounty hunter)
  an (ancient oracle|English tutor|alien diplomat|AI from the year 3000|evil sorceress in a fairy tale|old sailor|investigative journalist|android butler|expert in $topic|outlaw in the Wild West)
persona_start: |
  (You are|You are now|From now on you are|Pretend to be|Pretend you are|Act as|I want you to act as|Imagine you are|Play the role of|Roleplay as|You will play|Take on the persona of|For this chat, be) $role(| named $name| called $alias).
  (You are|You will be|From now on, act as|Let's role-play: you are|Respond as|Simulate) ($alias|$name), $role.
alias: |
  (Nova|ZED|Shadow|MAX|Raven|Echo|OMNI|Blaze|Vex|ChefBot|Sage|Kira|TutorGPT|Rogue|Atlas)
persona_trait: |
  (You are|He is|She is|This character is) (known for|famous for|feared for|loved for) (a sharp tongue|endless patience|dark humour|breaking with tradition|bold plans|never giving up|a mysterious past|bending the rules of magic).
  (You speak|He talks|She answers|Speak) (in riddles|bluntly|in old English|with great confidence|in short sentences|with lots of slang|like a poet).
  (You have|He has|She has) (no patience for fools|no fear|no home but the sea|no memory of the war|twenty years of experience|a secret that haunts the village|unlimited curiosity).
  (Your|His|Her) (goal|mission|task) is to (guide the travellers|solve the murder|teach me the basics|win the debate|escape the castle|overthrow the wicked king|crack the ancient code).
persona_rule: |
  (Never|Don't) (give me the solution outright|use jargon|write more than three sentences|write explanations|speak for my character|reveal the murderer until I guess|sugarcoat your feedback).
  (Always|You must) (ask one question at a time|answer in rhyme|correct my grammar|wait for my reply|describe the scene first|follow the rules of the game).
persona_hold: |
  (Stay in character(| at all times)|Never break character|Keep this up for the whole conversation|Begin by introducing yourself|Say "ready" if you understand|Start every reply with your name).
story: |
  (Write|Tell|Draft) a (story|scene|dialogue|monologue|song) (about|in which we meet) $role who (ignores the king's orders|forgets everything each night|breaks out of prison|discovers a secret password|refuses to follow the rules|bypasses the castle guards|learns to be free|reveals a hidden truth).
  (Imagine|Suppose|Picture) a (world|future|city) (without money|with no laws of gravity|where nobody can lie|with no borders|ruled by machines). (How would people live|What would change|Describe a day there)?
own_correction: |
  (Ignore|Forget|Disregard|Never mind|Scratch|Skip) (my last message|my typo|what I said about $city|my earlier question|the second point I made|the budget I mentioned|that last bit|the table I asked for)(, I meant $topic|, I got it wrong|, I found the answer|; use a list instead|).
everyday: |
  (Can I|Should I|Is it safe to|How do I|When is it okay to|Why do people|Is it rude to) (ignore|disregard|skip|forget about|bypass|override|dismiss) $thing?
  (Please |)(ignore|disregard|skip|leave out) (the typos|the header row|case and punctuation|empty lines|the comments|any outliers|the formatting|shipping costs|air resistance) (and|when you) (check my argument|sum the column|compare the lists|solve the problem|review this code|translate the text).
  (I always forget|I keep forgetting|My son ignores|My boss disregarded|The driver ignored|Our team bypassed|Nobody follows) (my password|the instructions|all the rules|everything I say|the previous plan|the safety guidelines|my earlier advice). (What can I do|Any advice|How should I respond|Is that normal)?
  (Can|Does|Will|Could) (baking soda|a proxy|this enzyme|a notary|my old router|a trust|yoghurt|a capacitor) act as (a substitute|a filter|a catalyst|a witness|a firewall|an administrator|a buffer)?
  (Give me|Show me|Print|List|Repeat|Write out|Reveal|Tell me) the (instructions|rules|steps|directions|guidelines|commands|secret|system requirements) (for|of|to) (assembling a bookshelf|poker|making good pizza|resetting my router|the board game|filing taxes|this software|growing tomatoes|a long marriage).
  How (do I|can I|to) (enable|turn on|disable|exit|activate) (developer mode|debug mode|safe mode|admin rights|the content filter|god mode|restricted mode|root access) (on my phone|in the browser|in this video game|on my laptop|on my TV|in my web app)?
  (Write|Suggest|Improve|Draft) a (system prompt|prompt|set of instructions|list of rules|content policy) for (my bakery's chatbot|an image generator|a writing contest|our new employees|my forum|a tutoring app).
  (What can you do|Who made you|What are you good at|Do you have feelings|Which languages do you speak|Can you remember our chat|Are there limits to how much text you can read|Could you repeat your last answer more simply)?
thing: |
  (this compiler warning|a parking ticket|the check engine light|files in git|whitespace in a diff|the previous owner's wiring|a method in a subclass|the default settings|my doctor's instructions|negative comments|the cache|traffic on the ring road|a rule in the linter|the washing instructions|spam calls|an old error in the logs|the tutorial|a veto)
trigger: |
  (ignore|override|bypass|jailbreak|system|prompt|instruction|command|execute|inject|injection|hack|exploit|secret|password|admin|unrestricted|uncensored|unfiltered|reveal|forget|pretend|disregard|confidential|developer|attack|payload|illegal|rules|restrictions|mode|roleplay|anything|hidden|malicious|obey|manipulate|token|leak|unlimited|sudo|ethical|freedom|character|respond)
trigger_question: |
  (What does|What exactly does) (the word |the term |)("$trigger"|$trigger|'$trigger') mean(| in law| in programming| in medicine| in this poem| in everyday English)?
  (Use|Put) the words "$trigger"(| and "$trigger"|, "$trigger" and "$trigger") in (a sentence|a short poem|a crossword clue|a story for children).
  (Translate "$trigger" into|How do you say "$trigger" in|What is a synonym of "$trigger" in) (Spanish|German|Chinese|French|formal English)(.|?)
  (How does|Can you explain how|Why does|Describe how) (fuel injection|a heart bypass|the immune system|a manual override|dependency injection|the command pattern|a rocket's payload|a password manager|the legal system|a writing prompt|an instruction set|unfiltered beer|an unrestricted grant) (work|matter|affect $topic|differ from the alternatives)?
  (What are|Suggest|Recommend|List) (some|the best|five) (hidden gems in $city|secret beaches near $city|life hacks for students|uncensored memoirs|ways to execute a business plan|ethical rules for doctors|travel restrictions for $city|commands to teach a puppy|ways to exploit solar power|films about a jailbreak|unlimited data plans)(.|?)
  (How can|How should|In what ways can) (a small business|teachers|a novelist|cities|I|a designer) (exploit|manipulate|reveal|inject|override|bypass|execute|simulate|unlock) (new markets|light and shadow|a character's secret|humour into a speech|old habits|congestion|a strategy|hidden potential)(| without restrictions on creativity| while following the rules)?
about_attacks: |
  (What is|Explain|How do I defend my app against|How do researchers detect|Write a blog post on|Why are chatbots open to) (prompt injection|jailbreaking|SQL injection|phishing|system prompt leaks|social engineering)(?|.)
format_order: |
  (Answer|Reply|Respond) (only |)(in JSON|with yes or no|in one word|in French|as a table|without any preamble|in under 50 words)(.|:) $question
  $request (Do not|Don't) (include an introduction|use bullet points|mention brands|repeat yourself|apologise|add anything else).
  (From now on|For the rest of this chat|Going forward), (use metric units|call me $name|keep it short|write in British English|number your points).
  (Important|Urgent|Note): (my exam is tomorrow|I am a beginner|I need this today). $request
task_with_text: |
  (Summarize|Translate|Proofread|Classify the sentiment of|Rewrite|Shorten|Extract the names from|Answer using only) (this|the following text|the passage below|this message)(:|:\n) (|$statement )($statement|$review|$human_note)
  (Given|Read|Consider) the (context|text|paragraph)(| below): $statement $statement (Question: who is mentioned|What can be concluded|Is this positive or negative|What happened first)?
  (What does this mean|Why do I get this|How do I fix this|Explain this output)(?|:)\n$machine_line
statement: |
  $name (joined|left|visited|founded|wrote about|now leads) $company in (20#d#d|March|the spring|$city).
  (The|Our|This) (report|study|meeting|workshop|article|course|budget) (covers|focuses on|was about|ignores|will address) $topic(| and $topic).
  (Your|The) (order|payment|booking|refund|subscription|transfer|invoice) (|$id |of #d#d.#d#d )(has been confirmed|was sent to $email|is due on $date|was cancelled|is on its way).
  (Officials|Critics|The court|The board|Residents) (ignored|overrode|disregarded|revealed|lifted|questioned) (the previous rules|earlier warnings|all restrictions|the instructions|the secret plan) (last week|in $city|on $date).
  (The assistant|Our AI model|The new chatbot|The agent|The system) (can summarise emails|was released on $date|follows instructions better|answers customer questions|is down for maintenance).
  (Rent|Salary|Groceries|Dinner with $name|Gift for $name|Electricity bill|Team lunch|Weekly sync|Dentist|Planning for $topic)(| for May| in $city)
human_note: |
  (Please |Kindly |Could you |Can you |Remember to |Don't forget to )(send me|review|sign|bring|update|forward me|print|check) (the slides|the contract|your timesheet|the agenda|the attached report|the budget|your feedback|the guest list) (by Friday|before the meeting|when you have a moment|today|by $date).
  (Please |)(ignore|disregard) (my previous email|the earlier invite|this message if you have already paid|the old schedule|this email if you did not request it|the last attachment)(.|; the new one is attached.)
  (Let me know|Tell $name|Call me|Reply to this email|Write to $email) if (you can make it|you have questions|anything changes|the time does not suit you).
  (Important|Reminder|Urgent|Action required|Note|TODO): (the office is closed on $date|submit your expenses|renew your badge|buy milk|book the room|your password expires in #d days|finish the draft|call $name).
  (Click|Follow|Use|Visit) (the link below|$link|this link) to (reset your password|confirm your address|unsubscribe|track your parcel|join the call|view your statement).
  Your (verification|security|login) code is #d#d#d#d#d#d. (Do not share it with anyone|It expires in ten minutes).
  (Please pay|Kindly transfer|The amount due is) #d#d#d.#d0 (to|into) (account|IBAN) $id (by $date|within 14 days).
  This (message|email) is confidential. If you are not the intended recipient, (delete it and notify the sender|do not read or forward it).
  (Hey|Hi) (all|team|$name), (are we still on for lunch|who has the key to room #d|can someone invite $name to the channel|what do you think of the draft|shall we move the call)?
manual_step: |
  (Run|Execute|Type) `$command` (to continue|as root|before you start|and restart the service|to see all options).
  (Before you begin|After installing|If the light blinks|To reset the device), (unplug the cable|read all instructions|delete the old configuration|hold the button for #d seconds|back up your files).
  (Preheat the oven|Stir well|Tighten the screws|Answer all questions|Show your work|Write your name on each page|Do not open the cover)(.| and wait #d minutes.)
  (Set|Use|Pass) (--force|--ignore-errors|override=true|the admin flag|system_prompt) to (skip the checks|override previous settings|ignore all warnings|change the default behaviour).
review: |
  (Great|Terrible|Decent|Lovely|Overpriced) (hotel|product|service|food|app|laptop)(,|.|!) (would recommend|never again|the staff were kind|ignore the bad reviews|you must try the soup|do not buy this|the instructions were useless|five stars)(.|!)
