//! The words that people use for money, in lower case.

/// The names of one currency's unit, and of its hundredth part.
pub struct Names {
    pub major: &'static str,
    pub minor: &'static str,
}

const CENTS: &str = "c ¢ ct cent cents";

/// A symbol that several currencies share means the first of them.
const CURRENCIES: [Names; 12] = [
    Names { major: "£ gbp pound pounds quid", minor: "p penny pence" },
    Names { major: "€ eur euro euros", minor: CENTS },
    Names { major: "$ us$ usd dollar dollars buck bucks", minor: CENTS },
    Names { major: "$ c$ ca$ cad dollar dollars buck bucks", minor: CENTS },
    Names { major: "$ a$ au$ aud dollar dollars buck bucks", minor: CENTS },
    Names { major: "$ nz$ nzd dollar dollars buck bucks", minor: CENTS },
    Names { major: "¥ 円 jpy yen", minor: "" },
    Names { major: "₹ rs rs. inr rupee rupees", minor: "paisa paise" },
    Names { major: "chf fr fr. franc francs franken", minor: "rappen centimes" },
    Names { major: "kr kr. krona kronor krone kroner", minor: "öre øre" },
    Names { major: "zł pln zloty złoty złotych", minor: "gr groszy" },
    Names { major: "r zar rand", minor: CENTS },
];

/// Other words that mean money, in any currency.
const MONEY: &str = "cash money takings fiver tenner sterling dkk nok sek peso pesos ₩ ₪ ₱ ₴ ₺ ₽";

/// Words that may stand beside an amount without making it a thing.
const BESIDE_AN_AMOUNT: &str = "a an the of in each only prize jackpot pot half k grand \
    one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty \
    fifty sixty seventy eighty ninety hundred thousand";

/// Words that make an amount the value or the weight of a thing, as in `£20 voucher` and `2 pounds of sausages`.
const MAKE_A_THING: &str =
    "of worth voucher vouchers gift token tokens certificate coupon card credit hamper";

/// The names of the currency that has this symbol, if it is a known one.
pub fn names_of(symbol: &str) -> Option<&'static Names> {
    CURRENCIES.iter().find(|names| is_among(symbol, names.major))
}

/// Whether a word names money of any currency.
pub fn is_money(word: &str) -> bool {
    money_words().any(|known| known == word)
}

/// Whether a word is one typing mistake away from a name of money. Many short words are, so short
/// names count only for the currency that has this symbol.
pub fn is_misspelt_money(word: &str, symbol: &str) -> bool {
    let own = names_of(symbol).map_or("", |names| names.major);
    let is_telling = |known: &&str| known.len() >= if is_among(known, own) { 3 } else { 5 };
    money_words().filter(is_telling).any(|known| strsim::osa_distance(known, word) == 1)
}

pub fn may_stand_beside_an_amount(word: &str) -> bool {
    is_among(word, BESIDE_AN_AMOUNT)
}

pub fn makes_a_thing(word: &str) -> bool {
    is_among(word, MAKE_A_THING)
}

fn money_words() -> impl Iterator<Item = &'static str> {
    let lists = CURRENCIES.iter().flat_map(|names| [names.major, names.minor]).chain([MONEY]);
    lists.flat_map(str::split_whitespace)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}
