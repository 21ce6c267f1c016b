//! What only the window or web page can do or know.

/// Something that only the window or page can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Put this on the clipboard, and then send [`Input::Copied`](crate::Input::Copied).
    Copy(String),
    /// Send the clipboard's text, or what the player gives in its place, as
    /// [`Input::Paste`](crate::Input::Paste).
    Paste {
        /// Whether that may be a file's text.
        accepts_file: bool,
    },
    /// Hand the player a file. It is asked only of a page.
    Download {
        /// The file's name.
        name: String,
        /// All that it holds.
        text: String,
    },
}

/// What a web page knows of its browser.
#[derive(Clone, Debug, Default)]
pub struct Browser {
    /// The page's address, with no `#`.
    pub address: String,
    /// Whether it can fill the display, which an iPhone's cannot.
    pub has_fullscreen: bool,
    /// Whether it may forget the page's storage, as WebKit does that of a page inside another.
    pub may_forget: bool,
}
