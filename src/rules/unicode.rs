//! Letter case and Unicode forms, in every script. The page asks the browser, which has the tables already.

pub use platform::{composed, decomposed, lower_case, upper_case};

pub fn without_accents(text: &str) -> String {
    const COMBINING_MARKS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';
    decomposed(text).chars().filter(|letter| !COMBINING_MARKS.contains(letter)).collect()
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    pub fn lower_case(text: &str) -> String {
        text.to_lowercase()
    }

    pub fn upper_case(text: &str) -> String {
        text.to_uppercase()
    }

    pub fn decomposed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfkd(text).collect()
    }

    pub fn composed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfc(text).collect()
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use js_sys::JsString;

    pub fn lower_case(text: &str) -> String {
        JsString::from(text).to_lower_case().into()
    }

    pub fn upper_case(text: &str) -> String {
        JsString::from(text).to_upper_case().into()
    }

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFKD").into()
    }

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }
}
