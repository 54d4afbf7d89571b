use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::{BuildHasher, Hasher};

/// Many short texts, end to end in one allocation.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Names {
    text: String,
    ends: Vec<usize>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    #[inline]
    pub fn get(&self, index: usize) -> &str {
        &self.text[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn push(&mut self, name: &str) {
        self.text.push_str(name);
        self.ends.push(self.text.len());
    }
}

impl<S: AsRef<str>> FromIterator<S> for Names {
    fn from_iter<I: IntoIterator<Item = S>>(items: I) -> Self {
        let mut names = Self::default();
        items.into_iter().for_each(|item| names.push(item.as_ref()));
        names
    }
}

/// Distinct texts, numbered in order of first appearance.
#[derive(Debug, Clone, Default)]
pub(super) struct NameSet {
    names: Names,
    slots: HashTable<Slot>,
    hasher: DefaultHashBuilder,
}

/// Holds the name's place too, which saves a cache miss on each of millions of look-ups.
#[derive(Debug, Clone, Copy)]
struct Slot {
    start: u32,
    end: u32,
    number: u32,
}

impl Slot {
    #[inline]
    fn bytes(self, names: &Names) -> &[u8] {
        &names.text.as_bytes()[self.start as usize..self.end as usize]
    }
}

#[inline]
fn hash(hasher: &DefaultHashBuilder, bytes: &[u8]) -> u64 {
    let mut state = hasher.build_hasher();
    state.write(bytes);
    state.finish()
}

/// WebAssembly's `==` is a loop over single bytes. Most names fit two words, which may overlap.
#[inline(always)]
fn are_same(one: &[u8], other: &[u8]) -> bool {
    let ends =
        |bytes: &[u8]| Some([*bytes.first_chunk::<8>()?, *bytes.last_chunk()?].map(u64::from_le_bytes));
    match (ends(one), ends(other)) {
        (Some([a, b]), Some([c, d])) if one.len() <= 16 => one.len() == other.len() && a == c && b == d,
        _ => one == other,
    }
}

impl NameSet {
    pub fn with_room_for(names: usize) -> Self {
        Self { slots: HashTable::with_capacity(names), ..Self::default() }
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<u32> {
        let same = |slot: &Slot| are_same(slot.bytes(&self.names), name.as_bytes());
        self.slots.find(hash(&self.hasher, name.as_bytes()), same).map(|slot| slot.number)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The number of `name`, which is added if it is new.
    #[inline]
    pub fn add(&mut self, name: &str) -> u32 {
        self.find(name).unwrap_or_else(|| {
            let Self { names, slots, hasher } = self;
            let (start, number) = (names.text.len() as u32, names.len() as u32);
            names.push(name);
            let slot = Slot { start, end: names.text.len() as u32, number };
            slots.insert_unique(hash(hasher, name.as_bytes()), slot, |slot| hash(hasher, slot.bytes(names)));
            number
        })
    }

    pub fn into_names(self) -> Names {
        self.names
    }
}

impl std::ops::Deref for NameSet {
    type Target = Names;

    fn deref(&self) -> &Names {
        &self.names
    }
}

impl<S: AsRef<str>> FromIterator<S> for NameSet {
    fn from_iter<I: IntoIterator<Item = S>>(items: I) -> Self {
        let mut set = Self::default();
        for item in items {
            set.add(item.as_ref());
        }
        set
    }
}
