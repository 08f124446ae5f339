//! Costs and values in a legend, and claims about cost.

use super::*;

pub fn numbers_as_what(rest: Span) -> Diagnostic {
    invalid(rest, "`numbers` can be only `cost` or `value`").label("neither of them").advise(
        "write `numbers = cost` for what entering a cell costs, or `numbers = value` for rules to read",
    )
}

pub fn range_of_words(word: Span) -> Diagnostic {
    invalid(word, "a range is of single symbols")
        .label("a word")
        .advise("give each word an entry, or write `numbers = value`")
}

pub fn negative_cost_in_legend(cost: Span) -> Diagnostic {
    invalid(cost, "a cost cannot be negative")
        .label("below 0")
        .advise("use 0 or more; a `value` may be negative")
}

pub fn fraction_in_grid(text: &str, first: Span, total: usize) -> Diagnostic {
    invalid(first, format!("costs and values are whole numbers, and {} is not", quote(&text[first])))
        .label(if total == 1 { "not whole".to_owned() } else { format!("the first of {total}") })
        .advise("multiply every number by the same factor, such as 10; the cheapest route stays the same")
}

pub fn number_too_large(number: Span) -> Diagnostic {
    invalid(number, "this number is too large")
        .label("past 64 bits")
        .advise(format!("the largest is {}", i64::MAX))
}

pub fn unequal_ranges(numbers: Span, symbols: u64) -> Diagnostic {
    invalid(numbers, format!("this range does not have one number for each of {}", count(symbols, "symbol")))
        .label("too many or too few")
        .advise("pair ranges of one length, as in `a..z = floor value 0..25`, or give one number for all")
}

pub fn amount_without_meaning(text: &str, word: Span, entry: Span) -> Diagnostic {
    let mended = format!("floor {}", &text[word.to(entry)]);
    Diagnostic::new(Code::UnknownName, word, format!("a meaning must come before {}", quote(&text[word])))
        .label("what kind of cell is it?")
        .advise(format!("write {}, or another meaning such as `goal`", quote(&mended)))
        .offer(replace(word.to(entry), &mended))
}

pub fn half_an_amount(text: &str, name: Span) -> Diagnostic {
    invalid(name, format!("{} is not a name", quote(&text[name])))
        .label("half of a cost or a value")
        .advise("write both the word and the number, as in `~ = floor cost 5`")
}
