//! Things that the player should know of, most of them faults. A notice stays until the player
//! dismisses it, or its cause goes away.

use crate::app::input::buttons::Button;
use crate::app::phrase::{Phrase, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage is denied, or fails.
    Unsaved,
    /// The browser's quota is reached.
    StorageFull,
    /// A later release has saved here, so this one must not.
    UnsavedNewer,
    /// Some saved data could not be read.
    Damaged,
    /// The site has been added to an iPhone's Home Screen, and has none of the browser's games.
    EmptyInstall,
    /// What the player asked for could not be shown. This is the browser's error.
    ScreenFailed(String),
    BadAttribute(Phrase),
    BadLink(Phrase),
    /// The site has a new version.
    Update,
}

impl Notice {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unsaved => Phrase::new(Text::UNSAVED),
            Self::UnsavedNewer => Phrase::new(Text::UNSAVED_NEWER),
            Self::Damaged => Phrase::new(Text::SAVED_DAMAGED),
            Self::StorageFull => Phrase::new(Text::STORAGE_FULL),
            Self::EmptyInstall => Phrase::new(Text::EMPTY_INSTALL),
            Self::ScreenFailed(cause) => Phrase::new(Text::SCREEN_FAILED).because(cause),
            Self::BadAttribute(phrase) | Self::BadLink(phrase) => phrase.clone(),
            Self::Update => Phrase::new(Text::UPDATE_READY),
        }
    }

    /// The button that does something about it.
    pub fn remedy(&self) -> Option<Button> {
        match self {
            Self::Unsaved | Self::UnsavedNewer => Some(Button::Copy),
            Self::StorageFull => Some(Button::Export),
            Self::EmptyInstall => Some(Button::Import),
            Self::ScreenFailed(_) => Some(Button::Retry),
            Self::Update => Some(Button::Update),
            Self::Damaged | Self::BadAttribute(_) | Self::BadLink(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Notices {
    list: Vec<Notice>,
    /// The player has done nothing since the last notice came.
    is_unread: bool,
}

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.list
    }

    pub fn has_unread(&self) -> bool {
        self.is_unread && !self.list.is_empty()
    }

    pub fn add(&mut self, notice: Notice) {
        if !self.list.contains(&notice) {
            self.list.push(notice);
            self.is_unread = true;
        }
    }

    pub fn remove(&mut self, is_gone: impl Fn(&Notice) -> bool) {
        self.list.retain(|notice| !is_gone(notice));
    }

    pub fn mark_read(&mut self) {
        self.is_unread = false;
    }
}
