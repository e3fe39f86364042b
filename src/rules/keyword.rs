//! Small closed sets, such as the borders or the faces of a die, and tables keyed by them.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A member of a closed set, with the word that notation uses for it.
pub trait Keyword: Copy + Eq + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    /// The position in [`Self::ALL`].
    fn index(self) -> usize;

    fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// Reads the word in any letter case.
    fn from_word(word: &str) -> Option<Self> {
        Self::all().find(|member| member.word().eq_ignore_ascii_case(word))
    }
}

/// Declares an enum that is a [`Keyword`] and prints as its word.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$variant_doc])* $variant),+ }

        impl $crate::rules::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }

            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str($crate::rules::Keyword::word(*self))
            }
        }
    };
}

pub(crate) use keywords;

/// One `T` for each of the `N` members of `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct By<K, T, const N: usize>([T; N], PhantomData<K>);

impl<K: Keyword, T, const N: usize> By<K, T, N> {
    /// In the order of [`Keyword::ALL`].
    pub const fn new(values: [T; N]) -> Self {
        const { assert!(K::ALL.len() == N) };
        Self(values, PhantomData)
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, &T)> {
        K::all().zip(&self.0)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<K: Keyword, T: Default, const N: usize> Default for By<K, T, N> {
    fn default() -> Self {
        Self::new(std::array::from_fn(|_| T::default()))
    }
}

impl<K: Keyword, T, const N: usize> Index<K> for By<K, T, N> {
    type Output = T;

    fn index(&self, key: K) -> &T {
        &self.0[key.index()]
    }
}

impl<K: Keyword, T, const N: usize> IndexMut<K> for By<K, T, N> {
    fn index_mut(&mut self, key: K) -> &mut T {
        &mut self.0[key.index()]
    }
}
