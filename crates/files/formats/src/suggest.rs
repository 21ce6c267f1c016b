/// The known name that `given` most likely misspells, if any is close.
pub(crate) fn nearest<'a>(
    given: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    const LONGEST_NAME: usize = 100;
    let given: String = given.to_lowercase().chars().take(LONGEST_NAME).collect();
    let length = given.chars().count();
    let tolerance = (length / 3).max(1);
    let distance = |name: &str| strsim::osa_distance(&given, &name.to_lowercase());
    let close = known
        .into_iter()
        .filter(|name| name.chars().count().abs_diff(length) <= tolerance)
        .map(|name| (distance(name), name));
    close.filter(|&(distance, _)| distance <= tolerance).min().map(|(_, name)| name)
}

/// Advice for an unknown name: the nearest known one, or else a list of them.
pub fn suggest<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MAX_LISTED: usize = 40;
    let known: Vec<_> = known.into_iter().collect();
    if let Some(name) = nearest(given, known.iter().copied()) {
        return format!("did you mean `{name}`?");
    }
    let listed: Vec<_> = known.iter().take(MAX_LISTED).map(|name| format!("`{name}`")).collect();
    format!("use one of {}{}", listed.join(", "), if known.len() > MAX_LISTED { ", …" } else { "" })
}
