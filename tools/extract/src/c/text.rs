//! The layout of lines.

const WIDTH: usize = 100;

/// A line of comment. A carriage return would end it early. A last backslash would take the next
/// line with it, and `??/` is one.
pub fn comment(text: &str) -> String {
    format!(
        "//{}",
        text.replace(char::is_control, " ").replace("?/", "? /").trim_end_matches([' ', '\\'])
    )
}

pub fn comments(lines: &[String]) -> Vec<String> {
    lines.iter().flat_map(|line| line.split(['\n', '\r'])).map(comment).collect()
}

/// `head { body }`, with the body indented.
pub fn braced(head: &str, body: Vec<String>) -> Vec<String> {
    let mut lines = vec![format!("{head} {{").trim_start().to_string()];
    lines.extend(body.iter().map(|line| format!("    {line}").trim_end().to_string()));
    lines.push("}".to_string());
    lines
}

/// The identifiers and numbers of the code in `lines`.
pub fn words(lines: &[String]) -> impl Iterator<Item = &str> {
    let code = lines.iter().filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
}

/// Whether code in `lines` has the identifier `name`.
pub fn mentions(lines: &[String], name: &str) -> bool {
    words(lines).any(|word| word == name)
}

/// Joins lines, breaking long ones after a comma or an operator, as far outside as it can.
pub fn render(lines: &[String]) -> String {
    let mut text = String::new();
    for line in lines {
        let (indent, mut rest) = (line.len() - line.trim_start().len(), line.clone());
        while rest.len() > WIDTH && !rest.trim_start().starts_with(['/', '#']) {
            let depth = |at: usize| {
                rest[..at].matches(['(', '[', '{']).count() as isize
                    - rest[..at].matches([')', ']', '}']).count() as isize
            };
            let breaks = (indent + 24..WIDTH).filter(|at| {
                rest[*at..].starts_with(' ')
                    && rest[..*at].ends_with([',', ';', '=', '&', '|', '^', '+'])
            });
            let Some(at) = breaks
                .max_by_key(|at| (-depth(*at).max(1), rest[..*at].ends_with([',', ';']), *at))
            else {
                break;
            };
            text += &format!("{}\n", &rest[..at]);
            rest = format!("{}{}", " ".repeat(indent + 3), &rest[at..]);
        }
        text += &format!("{rest}\n");
    }
    text
}
