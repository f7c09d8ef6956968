//! The file in which an organiser lists a night's games.

use anyhow::Result;
use bingo::{HouseRule, Variant};
use bingo_night::names::{LONGEST, tidy};
use bingo_night::{Currency, GamePlan, PrizePlan, Programme, Reward, RuleError, read_language};
use kata_console::document::{Document, Node, Table};

use crate::variant::pattern;

const VERSION: i64 = 1;
const KEYS: [&str; 10] = [
    "title",
    "variant",
    "currency",
    "decimals",
    "price",
    "rule",
    "cage",
    "skip_columns",
    "language",
    "game",
];

/// The text of the programme that is built in under this name.
pub fn built_in(name: &str) -> Option<String> {
    let prizes = Programme::TAMBOLA;
    name.eq_ignore_ascii_case("tambola").then(|| {
        format!(
            "title = 'Tambola'\nvariant = 'uk90'\n[[game]]\ntogether = true\nprizes = {prizes:?}"
        )
    })
}

/// A programme's file. Its patterns can be read only once the variant is known, and it may name that.
pub struct ProgrammeFile<'t>(Document<'t>);

impl<'t> ProgrammeFile<'t> {
    pub fn parse(name: &'t str, text: &'t str) -> Result<Self> {
        Document::parse(name, text, VERSION).map(Self)
    }

    /// The variant's name, which may be written as a number, and its line.
    pub fn variant(&self) -> Option<(String, usize)> {
        self.0.top("variant").and_then(|node| Some((node.text_or_number()?, node.line())))
    }

    pub fn game_count(&self) -> usize {
        self.0.top("game").and_then(Node::items).map_or(1, |games| games.len())
    }

    pub fn read(&self, variant: &Variant) -> Result<Programme> {
        let root = self.0.root(&KEYS);
        let symbol = root
            .get("currency")
            .and_then(|node| name(node, "the currency", Currency::LONGEST_SYMBOL));
        let decimals =
            root.get("decimals").and_then(|node| node.whole(0..=Currency::MOST_DECIMALS));
        let currency =
            Currency { symbol: symbol.unwrap_or_default(), decimals: decimals.unwrap_or(2) };
        let reader = Reader {
            variant,
            currency: &currency,
            rule: rule(root).unwrap_or_default(),
            skip_columns: flag(root, "skip_columns").unwrap_or(false),
        };

        let games = root
            .need("game")
            .and_then(|list| limited(list, "a night", Programme::MOST_GAMES, "games"));
        let games = games.into_iter().flatten().filter_map(|game| reader.game(game)).collect();
        let title = root.get("title").and_then(|node| name(node, "the title", LONGEST));
        let price = root.get("price").and_then(|node| reader.money(node));
        let cage = flag(root, "cage").unwrap_or(false);
        let title = title.unwrap_or_else(|| Programme::USUAL_TITLE.to_owned());
        let language = root
            .get("language")
            .and_then(|node| read_language(node.text()?).map_err(|error| node.fault(error)).ok());
        self.0.finish(Some(Programme {
            title,
            currency,
            price,
            cage,
            language,
            ..Programme::plain(games)
        }))
    }
}

struct Reader<'a> {
    variant: &'a Variant,
    currency: &'a Currency,
    // These two are for games that do not say.
    rule: HouseRule,
    skip_columns: bool,
}

impl Reader<'_> {
    fn game(&self, node: Node) -> Option<GamePlan> {
        let table = node.table(&["name", "rule", "together", "skip_columns", "prizes"])?;
        let mut game = GamePlan::plain(&self.variant.prizes(), rule(table).unwrap_or(self.rule));
        game.name = table.get("name").and_then(|node| name(node, "the game's name", LONGEST));
        game.together = flag(table, "together").unwrap_or(false);
        game.skip_columns = flag(table, "skip_columns").unwrap_or(self.skip_columns);
        if let Some(list) = table.get("prizes") {
            let prizes = limited(list, "a game", Programme::MOST_PRIZES, "prizes")?;
            game.prizes = prizes.into_iter().filter_map(|prize| self.prize(prize)).collect();
        }
        Some(game)
    }

    /// A table, or only the pattern.
    fn prize(&self, node: Node) -> Option<PrizePlan> {
        if node.is_text() {
            return Some(PrizePlan { pattern: self.pattern(node)?, reward: None });
        }
        let table = node.table(&["pattern", "money", "item", "as_item"])?;
        let money = table.get("money").and_then(|node| self.money(node)).map(Reward::Money);
        let as_item = flag(table, "as_item").unwrap_or(false);
        let item = table.get("item").and_then(|node| self.item(node, as_item));
        if money.is_some() && item.is_some() {
            node.fault("a prize is either money or an item, not both");
        }
        Some(PrizePlan { pattern: self.pattern(table.need("pattern")?)?, reward: money.or(item) })
    }

    fn item(&self, node: Node, as_item: bool) -> Option<Reward> {
        let fault = |error: RuleError| {
            let advice = if matches!(error, RuleError::NeedsConfirmation(_)) {
                "; if it is not, add as_item = true"
            } else {
                ""
            };
            node.fault(format!("{error}{advice}"));
        };
        self.currency.read_item(node.text()?, as_item).map_err(fault).ok()
    }

    fn pattern(&self, node: Node) -> Option<String> {
        let pattern = pattern(self.variant, &[node.text()?.to_owned()]);
        let first_line = |error: anyhow::Error| error.to_string().replace("\nThe", " The");
        pattern
            .map_err(|error| node.fault(first_line(error)))
            .ok()
            .map(|pattern| pattern.to_string())
    }

    fn money(&self, node: Node) -> Option<u64> {
        self.currency.read(&node.text_or_number()?).map_err(|error| node.fault(error)).ok()
    }
}

fn flag<'d>(table: Table<'d>, key: &'d str) -> Option<bool> {
    table.get(key)?.boolean()
}

fn rule(table: Table) -> Option<HouseRule> {
    table.get("rule")?.choice("rule", HouseRule::ALL)
}

fn name(node: Node, what: &str, longest: usize) -> Option<String> {
    tidy(what, node.text()?, longest).map_err(|error| node.fault(error)).ok()
}

fn limited<'d>(list: Node<'d>, whole: &str, most: usize, parts: &str) -> Option<Vec<Node<'d>>> {
    let items = list.list()?;
    if !(1..=most).contains(&items.len()) {
        list.fault(format!("{whole} has 1 to {most} {parts}, not {}", items.len()));
        return None;
    }
    Some(items)
}
