//! Two states of one thing that were changed apart.

pub struct Sides<T> {
    /// What both were made from, if that is known.
    pub base: Option<T>,
    pub ours: T,
    pub theirs: T,
}

impl<T> Sides<T> {
    pub fn map<'a, U>(&'a self, part: impl Fn(&'a T) -> U) -> Sides<U> {
        Sides { base: self.base.as_ref().map(&part), ours: part(&self.ours), theirs: part(&self.theirs) }
    }

    /// `None` unless both can be read. A base that cannot counts as unknown.
    pub fn read<'a, U>(&'a self, read: impl Fn(&'a T) -> Option<U>) -> Option<Sides<U>> {
        let Sides { base, ours, theirs } = self.map(read);
        Some(Sides { base: base.flatten(), ours: ours?, theirs: theirs? })
    }
}

impl<T: PartialEq> Sides<T> {
    /// Ours if it is known to have changed, and otherwise theirs.
    pub fn changed(self) -> T {
        if self.base.is_some_and(|base| base != self.ours) { self.ours } else { self.theirs }
    }

    /// The same, but a blank one gives way.
    pub fn changed_unless(self, is_blank: impl Fn(&T) -> bool) -> T {
        match (is_blank(&self.ours), is_blank(&self.theirs)) {
            (true, false) => self.theirs,
            (false, true) => self.ours,
            _ => self.changed(),
        }
    }
}

impl<T: PartialEq> Sides<Option<T>> {
    /// Something is gone only if one side removed it and the other left it alone.
    pub fn kept(self) -> Option<T> {
        let is_either_unchanged = self.base.as_ref().is_some_and(|base| *base == self.ours || *base == self.theirs);
        if is_either_unchanged { self.changed() } else { self.changed_unless(Option::is_none) }
    }
}
