//! The heart of each recipe of the cookbook, for a rule that is written in words of the author's own.

use std::fmt;

use super::phrase::Phrase;

pub struct Recipe {
    /// Its heading in `docs/cookbook.md`.
    title: &'static str,
    /// The words that show that it is wanted.
    topics: &'static str,
    lines: &'static [&'static str],
}

/// Of two that match as many words, the earlier is shown.
const RECIPES: [Recipe; 12] = [
    Recipe {
        title: "Fuel",
        topics: "fuel refuel refill energy battery charge stamina health lives oxygen gas",
        lines: &[
            "legend { F = floor pump }",
            "rules { counter fuel = 5; set fuel = fuel - 1; set fuel = 5 when to is pump }",
        ],
    },
    Recipe {
        title: "Breaking walls",
        topics: "bomb dynamite break breakable smash destroy blast dig hammer pickaxe",
        lines: &["rules { counter bombs = 2; break; set bombs = bombs - 1 when to is wall }"],
    },
    Recipe {
        title: "A monster",
        topics: "monster minotaur ghost enemy chase chases hunt guard catch",
        lines: &[
            "legend { M = floor with ghost }",
            "rules { move ghost toward column, toward row; lose when here has ghost }",
        ],
    },
    Recipe {
        title: "Sokoban",
        topics: "box crate push pushable boulder",
        lines: &[
            "legend { $ = floor with box, x = floor target }",
            "goal anywhere",
            "rules { push box; finish when all box on target }",
        ],
    },
    Recipe {
        title: "Coins",
        topics: "coin gem collect visit checkpoint treasure",
        lines: &["legend { o = floor with coin }", "rules { take coin; finish when count(coin) = 0 }"],
    },
    Recipe {
        title: "Ice",
        topics: "ice slide sliding slip glide",
        lines: &["legend { _ = floor ice }", "rules { slide when to is ice }"],
    },
    Recipe {
        title: "Fire",
        topics: "fire flood spread spreading burn",
        lines: &["legend { F = floor fire }", "rules { spread fire }"],
    },
    Recipe {
        title: "Levers and gates",
        topics: "lever switch toggle button",
        lines: &[
            "legend { l = floor lever, g = floor gate }",
            "rules { counter on = 0; set on = 1 - on when to is lever; wall when here is gate and on = 0 }",
        ],
    },
    Recipe {
        title: "Floor that crumbles",
        topics: "crumble crumbling collapse cracked fragile",
        lines: &[
            "legend { c = floor cracked }",
            "rules { drop hole when from is cracked; wall when here has hole }",
        ],
    },
    Recipe {
        title: "A boat",
        topics: "boat swim needs requires unlocks opens",
        lines: &[
            "legend { ~ = floor water, b = key boat }",
            "rules { forbid to is water and not holds boat }",
        ],
    },
    Recipe {
        title: "Heights",
        topics: "height climb elevation uphill altitude",
        lines: &["legend { numbers = value }", "rules { forbid to.value > from.value + 1 }"],
    },
    Recipe {
        title: "Turns",
        topics: "turn turning",
        lines: &["rules { cost 0 when turn is none }", "rules { forbid turn is left|back }"],
    },
];

impl Recipe {
    pub fn nearest(phrase: &Phrase) -> Option<&'static Self> {
        let matches = |recipe: &Self| {
            let mut phrase = phrase.clone();
            std::iter::from_fn(|| phrase.take_one(recipe.topics)).count()
        };
        RECIPES.iter().rev().max_by_key(|recipe| matches(recipe)).filter(|recipe| matches(recipe) > 0)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the cookbook's recipe \"{}\" comes nearest:", self.title)?;
        self.lines.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_in_the_cookbook_and_compiles() {
        let headings: Vec<_> = include_str!("../../../docs/cookbook.md")
            .lines()
            .filter_map(|it| it.strip_prefix("## "))
            .collect();
        for recipe in RECIPES {
            assert!(headings.contains(&recipe.title), "{}", recipe.title);
            let source = format!("grid {{ S.G }}\n{}", recipe.lines.join("\n"));
            assert!(crate::compile(&source).is_ok(), "{source}");
        }
    }
}
