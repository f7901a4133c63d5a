//! A reader that is still to be written.
pub(crate) fn matches(_: &[u8], _: bool) -> bool {
    false
}
pub(super) fn read(_: &[u8], _: &mut super::Scene) -> crate::error::Result<()> {
    Ok(())
}
