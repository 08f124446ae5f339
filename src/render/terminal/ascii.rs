//! The display in ASCII, for a terminal that lacks box characters or draws them two columns wide.

/// Each ASCII character, with those that it stands in for. An author's own letters stay as they are.
const STAND_INS: [(char, &str); 40] = [
    ('#', "█"),
    ('"', "▀"),
    ('_', "▄▫"),
    ('-', "─╴╶·"),
    ('|', "│╷╵"),
    ('+', "┐┌┬┘┤└├┴┼✣⁺"),
    ('*', "╻╸┓╺┏━┳╹┃┛┫┗┣┻╋↔↕•★"),
    ('=', "═╗╔╦╝╣╚╠╩"),
    ('<', "←⇐◀⇠"),
    ('>', "→⇒▶⇢"),
    ('^', "↑⇑▲⇡"),
    ('v', "↓⇓▼⇣"),
    ('U', "⇧"),
    ('D', "⇩"),
    (' ', "\u{a0}"),
    ('\\', "↖↘⇖⇘◤◢╲⌐"),
    ('/', "↗↙⇗⇙◥◣╱¬"),
    ('H', "╬⇳║"),
    ('x', "×✕"),
    ('o', "○☆"),
    ('O', "●◎"),
    ('.', "⊙…∴"),
    ('$', "□"),
    ('&', "▣∞"),
    ('c', "¤"),
    ('n', "∩"),
    ('%', "▒≋"),
    ('~', "≈"),
    (':', "∷░"),
    ('!', "┆"),
    ('\'', "˙◆"),
    ('1', "¹"),
    ('2', "²"),
    ('3', "³"),
    ('4', "⁴"),
    ('5', "⁵"),
    ('6', "⁶"),
    ('7', "⁷"),
    ('8', "⁸"),
    ('9', "⁹"),
];

pub fn spelled(display: &str) -> String {
    let stand_in = |symbol: char| STAND_INS.iter().find(|it| it.1.contains(symbol)).map_or(symbol, |it| it.0);
    display.chars().map(|symbol| if symbol.is_ascii() { symbol } else { stand_in(symbol) }).collect()
}
