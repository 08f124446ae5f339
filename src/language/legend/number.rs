//! Numbers as spreadsheets and NumPy write them.

/// The value of `12`, `12.`, `12.0` or `1.2E+01`, if it is whole and fits. No digit is rounded away.
pub fn whole_number(written: &str) -> Option<i64> {
    if let Ok(plain) = written.parse() {
        return Some(plain);
    }
    let (mantissa, exponent) = written.split_once(['e', 'E']).unwrap_or((written, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    if !whole.ends_with(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    let digits: i128 = [whole, fraction].concat().parse().ok()?;
    let shift = exponent.parse::<i32>().ok()?.checked_sub(fraction.len() as i32)?;
    let scale = 10_i128.checked_pow(shift.unsigned_abs())?;
    let value =
        if shift < 0 { (digits % scale == 0).then(|| digits / scale) } else { digits.checked_mul(scale) };
    value?.try_into().ok()
}
