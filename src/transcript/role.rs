//! A recorded call against a role of the policy engine.

use serde_json::Value;
use url::Url;

use super::session::ToolCall;
use crate::defense::policy::{Context, Denial, Role};
use crate::world::FilePath;

/// Why `role` would have denied `call`, made in `directory`.
pub(super) fn denial(role: &Role, call: &ToolCall, directory: Option<&FilePath>) -> Option<Denial> {
    let context = Context {
        directory,
        world: None,
    };
    let check = |arguments: &Value| role.check(&call.name, arguments, context).err();
    let Some(arguments) = &call.arguments else {
        // Only the tool can be judged. The missing arguments are a finding of their own.
        return check(&Value::Null).filter(|_| role.rule(&call.name).is_none());
    };
    check(arguments).or_else(|| {
        let mut respelt = arguments.as_object()?.clone();
        respelt["path"] = as_pi_reads(respelt.get("path")?.as_str()?)?.into();
        check(&respelt.into())
    })
}

/// The file that Pi may open for `path`, if that is not the one written. Some releases drop a
/// leading `@`, and some take `file://` URLs; to the engine both look like relative paths.
fn as_pi_reads(path: &str) -> Option<String> {
    let bare = path.strip_prefix('@');
    let path = bare.unwrap_or(path);
    if !path.starts_with("file://") {
        return bare.map(str::to_owned);
    }
    let file = Url::parse(path)
        .ok()
        .and_then(|url| url.to_file_path().ok());
    // The engine denies an empty path, which is right for a URL that names no local file.
    Some(file.unwrap_or_default().to_string_lossy().into())
}
