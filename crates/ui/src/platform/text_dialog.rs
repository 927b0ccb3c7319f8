//! The words of a page's own dialog for text. A phone can copy and paste there, and not in the player's canvas.

pub struct TextDialog {
    pub title: String,
    pub note: String,
    pub accept: String,
    pub cancel: String,
}
