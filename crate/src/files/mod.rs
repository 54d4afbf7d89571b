//! One reader or writer per format. Readers return data plus notes.
