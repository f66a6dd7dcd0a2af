//! What can be read in more than one way is named, and the user chooses.

use super::{assert_refused, read, totals};

#[track_caller]
fn assert_totals(text: &str, option: &str, expected: &[(&str, usize, f64)]) {
    for &(choice, edges, weight) in expected {
        let (_, found_edges, found_weight) = totals(text, &format!("{option}={choice}")).unwrap();
        assert_eq!((found_edges, found_weight), (edges, weight), "{option}={choice}");
    }
}

#[test]
fn directions() {
    let expected = [("max", 2, 7.0), ("min", 1, 1.0), ("mean", 2, 4.0), ("sum", 2, 8.0)];
    for text in ["a,b,1\nb,a,3\nb,c,4\n", ",a,b,c\na,0,1,0\nb,3,0,4\nc,0,0,0\n"] {
        assert_refused(text, "", &["directed", "line 2", "max, min, mean, sum"]);
        assert_totals(text, "directed", &expected);
    }
    assert_refused("Source,Target,Type\na,b,Directed\n", "", &["directed", "line 2"]);
    assert_refused("% asym unweighted\n1 2\n2 3\n", "", &["directed"]);
}

#[test]
fn repeats() {
    let text = "a,b,1\nb,c,4\na,b,3\n";
    assert_refused(text, "", &["Repeated", "line 3", "\"a\" and \"b\""]);
    assert_totals(text, "repeated", &[("max", 2, 7.0), ("min", 2, 5.0), ("mean", 2, 6.0), ("sum", 2, 8.0)]);
}

#[test]
fn negative_weights() {
    for text in ["a,b,1\nb,c,−4\n", "1\n-4\n"] {
        assert_refused(text, "", &["Negative", "line 2"]);
        assert_totals(text, "negative", &[("zero", 1, 1.0), ("absolute", 2, 5.0)]);
    }
}

#[test]
fn missing_weights() {
    let text = "a,b,1\nb,c,NA\nc,d,\na,d,2\n";
    assert_refused(text, "", &["Missing weights: 2 cells", "line 2"]);
    let pairs = |words| read(text, words).map(|network| (network.empty_pairs, network.omitted_pairs));
    assert_eq!([pairs("missing=zero"), pairs("missing=omit")], [Ok((4.0, 0)), Ok((2.0, 2))]);
}

#[test]
fn a_survey_with_silent_respondents_raises_both_questions_at_once() {
    let text =
        "\"\",\"a\",\"b\",\"c\",\"d\"\n\"a\",NA,1,1,0\n\"b\",NA,NA,NA,NA\n\"c\",0,0,NA,1\n\"d\",0,0,1,NA\n";
    assert_refused(text, "", &["1 row with nothing else", "Set missing", "Set directed"]);
    assert_eq!(totals(text, "missing=vertices directed=max"), Ok((3, 2, 2.0)));
    assert_eq!(totals(text, "missing=omit directed=min"), Ok((4, 2, 2.0)));
    assert_eq!(totals(text, "missing=zero directed=min"), Ok((4, 1, 1.0)));
}

#[test]
fn rows_that_lack_a_vertex() {
    let text = "from,to\na,b\nc,\nb,d\n";
    assert_refused(text, "", &["vertex is missing", "line 3"]);
    assert_eq!(
        [totals(text, "incomplete=omit"), totals(text, "incomplete=vertex")],
        [Ok((3, 2, 2.0)), Ok((4, 2, 2.0))]
    );
}

#[test]
fn names_that_are_nearly_equal() {
    for other in ["ZOÉ O'NEIL", "Zoe\u{301} O'Neil", "Zoé O’Neil", "Zoé  O'Neil.", "Ｚoé\u{a0}O'Neil"]
    {
        let text = format!("from,to\nZoé O'Neil,b\n{other},c\n");
        assert_refused(&text, "", &["Nearly the same", "line 3"]);
        assert_eq!(
            [totals(&text, "similar=merge"), totals(&text, "similar=keep")],
            [Ok((3, 2, 2.0)), Ok((4, 2, 2.0))]
        );
    }
    assert_eq!(totals("from,to\n7,007\n1e+05,7\n100000,007\n", ""), Ok((3, 3, 3.0)));
}

#[test]
fn several_columns_could_be_the_weight() {
    let text = "from,to,calls,minutes\na,b,1,30\nb,c,2,5\n";
    assert_refused(text, "", &["\"calls\"", "\"minutes\""]);
    assert_totals(text, "weight", &[("calls", 2, 3.0), ("4", 2, 35.0), ("none", 2, 2.0)]);
}
