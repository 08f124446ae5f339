use crate::model::board::{Board, Cell, Geometry};
use crate::model::rules::{KindTest, Role};

/// What kind of cell stands on each place. Only a grid with costs, values, names or rules has one.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    geometry: Geometry,
    /// Those that are drawn, then plain floor, then what is off the grid.
    kinds: Vec<TerrainKind>,
    places: Places,
}

/// The cells that are written alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerrainKind {
    pub symbol: String,
    pub role: Role,
    pub name: Option<String>,
    /// What lies on it at the start.
    pub piece: Option<String>,
    /// Whether its cells that touch are one piece.
    pub is_shape: bool,
    pub cost: i64,
    pub value: i64,
    /// What the legend says of it, which is what a picture should show.
    pub has_cost: bool,
    pub has_value: bool,
}

/// An index into the kinds for each place, in reading order.
#[derive(Clone, Debug, PartialEq)]
pub enum Places {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

impl Places {
    #[inline]
    pub fn push(&mut self, kind: usize) {
        match (&mut *self, u8::try_from(kind)) {
            (Self::Narrow(places), Ok(kind)) => places.push(kind),
            (Self::Wide(places), _) => places.push(kind as u32),
            (Self::Narrow(places), Err(_)) => {
                *self = Self::Wide(places.iter().map(|&kind| kind.into()).chain([kind as u32]).collect());
            }
        }
    }
}

impl TerrainKind {
    pub fn plain(symbol: &str, role: Role) -> Self {
        Self {
            symbol: symbol.to_owned(),
            role,
            name: None,
            piece: None,
            is_shape: false,
            cost: 1,
            value: 0,
            has_cost: false,
            has_value: false,
        }
    }

    /// Whether the legend gives it nothing but its role.
    pub fn is_plain(&self) -> bool {
        *self == Self::plain(&self.symbol, self.role)
    }

    pub fn passes(&self, test: &KindTest) -> bool {
        match test {
            KindTest::Role(role) => self.role == *role,
            KindTest::NotWall => self.role != Role::Wall,
            KindTest::Symbol(symbol) => self.symbol == *symbol,
            KindTest::Name(name) => self.name.as_ref() == Some(name),
        }
    }

    /// The name of a key or a door is its lock's, and says nothing of the ground.
    pub fn ground_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|_| !matches!(self.role, Role::Key | Role::Door))
    }

    /// The cost that the legend gives it, or else the value, with the word for it.
    pub fn number(&self) -> Option<(&'static str, i64)> {
        self.has_cost.then_some(("cost", self.cost)).or(self.has_value.then_some(("value", self.value)))
    }
}

impl Terrain {
    pub fn new(geometry: Geometry, mut kinds: Vec<TerrainKind>, places: Places) -> Self {
        kinds.extend([TerrainKind::plain("", Role::Floor), TerrainKind::plain("", Role::Wall)]);
        Self { geometry, kinds, places }
    }

    /// For a maze that has no symbols, such as a picture, but has formulas that ask for them.
    pub fn of_walls(board: &Board) -> Self {
        let kinds = vec![TerrainKind::plain("#", Role::Wall), TerrainKind::plain(".", Role::Floor)];
        let cells = (0..board.geometry.cell_count()).map(|index| board.geometry.cell_numbered(index));
        Self::new(
            board.geometry,
            kinds,
            Places::Narrow(cells.map(|it| u8::from(board.is_floor(it))).collect()),
        )
    }

    pub fn drawn_kinds(&self) -> &[TerrainKind] {
        &self.kinds[..self.kinds.len() - 2]
    }

    pub fn kinds(&self) -> &[TerrainKind] {
        &self.kinds
    }

    pub fn plain_floor(&self) -> usize {
        self.kinds.len() - 2
    }

    pub fn outside(&self) -> usize {
        self.kinds.len() - 1
    }

    pub fn set(&mut self, place: Cell, kind: usize) {
        if let (Places::Narrow(places), 256..) = (&self.places, kind) {
            self.places = Places::Wide(places.iter().map(|&kind| kind.into()).collect());
        }
        match &mut self.places {
            Places::Narrow(places) => places[self.geometry.index(place)] = kind as u8,
            Places::Wide(places) => places[self.geometry.index(place)] = kind as u32,
        }
    }

    /// The places of some kinds, in reading order.
    pub fn places_of(&self, kinds: &[usize]) -> Vec<Cell> {
        let is_wanted: Vec<_> = (0..self.kinds.len()).map(|kind| kinds.contains(&kind)).collect();
        let place = |index| self.geometry.cell_numbered(index);
        match &self.places {
            Places::Narrow(places) => {
                (0..places.len()).filter(|&at| is_wanted[usize::from(places[at])]).map(place).collect()
            }
            Places::Wide(_) => self.geometry.cells().filter(|&at| is_wanted[self.index(at)]).collect(),
        }
    }

    /// Each place's kind, in reading order, if they all fit a byte.
    pub fn bytes(&self) -> Option<&[u8]> {
        if let Places::Narrow(places) = &self.places { Some(places) } else { None }
    }

    #[inline]
    pub fn index(&self, place: Cell) -> usize {
        match &self.places {
            Places::Narrow(places) => places[self.geometry.index(place)].into(),
            Places::Wide(places) => places[self.geometry.index(place)] as usize,
        }
    }

    #[inline]
    pub fn at(&self, place: Cell) -> &TerrainKind {
        &self.kinds[self.index(place)]
    }
}
