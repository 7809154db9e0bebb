use super::pile::Pile;

/// A memory of the boards that a search has met.
pub trait Known {
    /// Takes the boards that it knows out of `pile`, and learns the others. It may leave the pile
    /// as it is if the search `ends_soon` after these boards.
    fn sift(&mut self, pile: &mut Pile, ends_soon: bool);
}
