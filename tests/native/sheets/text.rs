use pipsheet::drawing::{Area, Layer, Shape, Type, short_names, svg};

fn lines(layer: &Layer) -> Vec<&str> {
    layer
        .0
        .iter()
        .filter_map(|item| if let Shape::Text(text, ..) = &item.shape { Some(text.as_str()) } else { None })
        .collect()
}

fn shortened(names: &[&str], width: f32) -> Vec<String> {
    short_names(&names.iter().map(|name| (*name).to_owned()).collect::<Vec<_>>(), Type::bold(12.0), width)
}

#[test]
fn a_paragraph_breaks_between_words() {
    let mut layer = Layer::default();
    layer.paragraph("Heal any dwarf the total", Area::sized(70.0, 40.0), Type::plain(10.0));
    assert_eq!(lines(&layer), ["Heal any dwarf", "the total"]);
}

#[test]
fn a_line_that_cannot_shrink_enough_is_cut() {
    let mut layer = Layer::default();
    let rest = layer.text(&"W".repeat(40), Area::sized(50.0, 12.0), Type::bold(10.0).left());
    assert!(lines(&layer)[0].ends_with("W…") && rest.width >= 0.0, "{layer:?}");
}

#[test]
fn a_number_is_never_cut() {
    let mut layer = Layer::default();
    let rest = layer.text("41", Area::sized(7.0, 12.0), Type::bold(12.0).left());
    assert!(lines(&layer) == ["41"] && rest.width > -0.01, "{layer:?}");
}

#[test]
fn a_name_shrinks_before_it_breaks_inside_a_word() {
    let mut layer = Layer::default();
    layer.whole_text("Bartholomew", Area::sized(75.0, 90.0), Type::hand(20.0));
    assert_eq!(lines(&layer), ["Bartholomew"]);
}

#[test]
fn a_name_stays_text_in_svg() {
    let mut layer = Layer::default();
    layer.text("<b>&", Area::sized(90.0, 12.0), Type::plain(10.0));
    assert!(svg::layer(&layer).contains(">&lt;b&gt;&amp;</text>"));
}

#[test]
fn shortened_names_fit_and_differ() {
    let tables: [&[&str]; 5] = [
        &["Anna", "Annabel", "Annabella", "Ann"],
        &["Marianne", "Marguerite", "Margarethe"],
        &["Player 1", "Player 2", "Player 3", "Player 4", "Player 5", "Player 6", "Player 7", "Player 8"],
        &["Bo", "Bo", "Bo"],
        &["李小龍李小龍李小龍", "李小龍李小龍李小鳳"],
    ];
    for (names, width) in tables.into_iter().flat_map(|names| [32.0, 40.0, 70.0].map(|width| (names, width))) {
        let short = shortened(names, width);
        for (index, name) in short.iter().enumerate() {
            assert!(Type::bold(12.0).width_of(name) <= width && !short[..index].contains(name), "{short:?} in {width}");
        }
    }
}

#[test]
fn a_name_is_shortened_no_more_than_it_must_be() {
    assert_eq!(shortened(&["Ada", "Bo Peep of the Hills"], 40.0), ["Ada", "Bo"]);
}
