use crate::{bingo, each, piped};

const US75: &str = "rows = 5
columns = 5
balls = [1, 75]
column_ranges = [[1, 15], [16, 30], [31, 45], [46, 60], [61, 75]]
free = [[2, 2]]
";

#[test]
fn a_file_can_describe_a_built_in_variant() {
    assert_eq!(piped("cards --seed a --variant -", US75).text(), bingo("cards --seed a").text());
}

#[test]
fn version_1_still_opens() {
    bingo("odds --variant variant-v1.toml").says("two-lines with 1 card");
    let cards = bingo("cards --variant variant-v1.toml --seed a --format json").json();
    assert_eq!(each(&cards, "grid").as_array().unwrap().len(), 6);
}

#[test]
fn a_faulty_file_gets_its_faults_with_their_lines() {
    let load = |text: String| piped("cards --variant -", text);
    load(US75.replace("[2, 2]", "[5, 2]").replace("[61, 75]", "[61, 80]"))
        .refuses("line 5: the free cell at row 5, column 2 is off the card")
        .refuses("line 4: the range 61 to 80 is not within the balls");
    load(US75.replace("free", "fre")).refuses("line 5").refuses("did you mean \"free\"");
    load(US75.replace("[1, 75]", "[1, 75, 3]")).refuses("line 3").refuses("two numbers");
    load(US75.replace("[[2, 2]]", "[2, 2]")).refuses("has 1 fault").refuses("as in [[2, 2]]");
    load(US75.replace("rows =", "row =")).refuses("did you mean \"rows\"");
    load(US75.replace("rows = 5", "rows = -5")).refuses("line 1");
    load(format!("version = 2\nshape = 1\n{US75}")).refuses("version 2");
    bingo("cards --variant uk9").refuses("did you mean \"uk90\"");
    bingo("cards --variant nowhere.toml").refuses("cannot read nowhere.toml");
}
