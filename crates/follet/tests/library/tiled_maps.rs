//! The pictures beside the maps are Tiled's own: see `make_maps.py` there.

use std::fs;

use follet::prelude::*;

use crate::support::*;

const MAPS: &str = "tests/fixtures/maps";

/// Loads a map with this text from among the fixtures.
fn read(text: &str) -> follet::Result<TileMap> {
    let file = |name: &'static str| (name, &*fs::read(format!("{MAPS}/{name}")).unwrap().leak());
    let fixtures = [
        "sets/sheet.tsx",
        "sets/props.tsx",
        "art/sheet.png",
        "art/tree.png",
        "art/sign.png",
        "art/sky.png",
    ];
    let own = ("map.tmx", &*text.as_bytes().to_vec().leak());
    Assets::from_iter(fixtures.map(file).into_iter().chain([own])).map("map.tmx")
}

fn text_of(name: &str) -> String {
    fs::read_to_string(format!("{MAPS}/{name}.tmx")).unwrap()
}

#[test]
fn maps_look_as_tiled_draws_them() {
    for name in ["csv", "zlib", "gzip", "base64", "infinite", "layers", "left-up", "objects"] {
        let ours = TileMap::load(format!("{MAPS}/{name}.tmx")).unwrap().picture().unwrap();
        let theirs = Surface::load(format!("{MAPS}/{name}.png")).unwrap();
        assert_eq!(ours.size(), theirs.size(), "{name}");
        // Blending rounds a little differently.
        let differs = |&point: &Vec2| {
            let [a, b] = [&ours, &theirs].map(|picture| picture.pixel(point));
            let weight = u32::from(a.a);
            let apart = [a.r.abs_diff(b.r), a.g.abs_diff(b.g), a.b.abs_diff(b.b)];
            a.a.abs_diff(b.a) > 3 || apart.iter().any(|&apart| u32::from(apart) * weight > 3 * 255)
        };
        assert_eq!(points(&ours).filter(differs).count(), 0, "{name}");
    }
}

#[test]
fn objects_have_their_places_and_properties() {
    let map = read(&text_of("objects")).unwrap();
    let door = map.object("door").unwrap();
    assert_eq!(
        (door.rect, door.properties.text("to")),
        (Rect::new(12.0, 23.0, 30.0, 40.0), Some("cellar"))
    );
    assert!(door.properties.is_on("locked") && door.properties.number("keys") == Some(2.0));
    assert_eq!(map.object("path").unwrap().points, [vec2(7.0, 8.0), vec2(17.0, 28.0)]);
    let sign = map.objects("sign").next().unwrap();
    assert_eq!(
        (sign.rect, sign.properties.text("says")),
        (Rect::new(52.0, 43.0, 12.0, 10.0), Some("hello"))
    );
    assert!(map.object("dor").unwrap_err().to_string().contains("did you mean \"door\""));
}

/// One cell of the sheet's tile with this number, which may have flips in its top bits.
fn single(number: u32) -> TileMap {
    read(&format!(
        r#"<map version="1.8" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="sets\sheet.tsx"/>
        <layer name="only" width="1" height="1"><data encoding="csv">{number}</data></layer></map>"#
    ))
    .unwrap()
}

#[test]
fn tiles_are_solid_by_class_or_by_their_shapes_however_they_are_flipped() {
    let ground =
        |number, x| single(number).ray(vec2(x, -9.0), vec2(x, 9.0)).map(|hit| hit.point.y.round());
    let [across, down, turned] = [1 << 31, 1 << 30, 1 << 29];
    assert_eq!([1, 2, 4].map(|number| ground(number, 2.0)), [Some(0.0), Some(6.0), None]);
    assert_eq!(
        [2 | across, 2 | down, 3, 3 | turned].map(|number| ground(number, 2.0)),
        [Some(2.0), Some(0.0), Some(4.0), None]
    );
}

#[test]
fn an_animated_tile_follows_the_maps_own_time() {
    let (mut map, tick) = (single(5), Tick::new(0));
    let mut shown = |ticks| {
        (0..ticks).for_each(|_| map.update(&tick));
        map.picture().unwrap()
    };
    let (first, second) = (shown(0), single(6).picture().unwrap());
    assert!(first != second && shown(5) == first && shown(2) == second && shown(12) == first);
}

#[test]
fn a_layer_with_parallax_moves_by_its_share() {
    let map = read(&text_of("csv").replace("<layer ", r#"<layer parallaxx="0.5" "#)).unwrap();
    let view = |map: &TileMap, x| {
        let mut screen = Surface::new(40, 40);
        screen.set_camera(Some(Camera { center: vec2(x, 20.0), zoom: 2.0, size: screen.size() }));
        map.draw(&mut screen);
        screen
    };
    assert!(view(&map, 60.0) == view(&read(&text_of("csv")).unwrap(), 30.0));
}

#[test]
fn a_map_is_read_as_people_save_it() {
    let clean = text_of("objects");
    let windows = clean.replace("sets/", r".\art\..\sets\");
    let picture = |text: &str| read(text).unwrap().picture().unwrap();
    for text in
        [format!("\u{feff}{}", clean.replace('\n', "\r\n")), windows.replace('"', "'"), windows]
    {
        assert_eq!(picture(&text), picture(&clean));
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    for (name, from, to, message) in [
        ("csv", "orthogonal", "isometric", "is isometric"),
        ("zlib", "zlib", "zstd", "Zstandard"),
        ("csv", r#" encoding="csv""#, "", "XML layers"),
        ("csv", "<?xml", "{", "JSON"),
        ("csv", "<layer ", r#"<layer mode="multiply" "#, "blend mode"),
        ("csv", "sets/sheet.tsx", "sets/shete.tsx", "did you mean \"sets/sheet.tsx\""),
        ("csv", "sets/sheet.tsx", "map.tmx", "refers to itself"),
        ("layers", "art/sky.png", "C:/Users/me/sky.png", "C:/Users/me/sky.png"),
        ("csv", r#"height="9">"#, r#"height="10">"#, "fewer than that"),
        ("zlib", r#"height="9">"#, r#"height="1">"#, "more than that"),
        ("zlib", r#"width="12" height="9">"#, r#"width="99999" height="99999">"#, "over the limit"),
        ("csv", r#"source="sets/sheet.tsx""#, r#"tilecount="4000000000""#, "over the limit"),
        ("csv", "</map>", &"<object/>".repeat(500_001), "500000 objects"),
        ("csv", r#"width="12" height="9">"#, r#"width="17" height="600000">"#, "16777216 cells"),
        ("csv", "</map>", &"<group>".repeat(9999), "nested"),
        ("csv", "</map>", "", "ends too soon"),
    ] {
        let error = read(&text_of(name).replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.starts_with("map.tmx: ") && error.contains(message), "{error}");
    }
}

#[test]
fn a_damaged_map_is_an_error_or_a_map_and_never_a_panic() {
    let (mut random, mut loaded) = (Random::new(1), 0);
    for name in ["layers", "objects", "infinite"].repeat(200) {
        let mut pieces: Vec<String> = text_of(name).split('"').map(String::from).collect();
        let value = 2 * random.integer(0..pieces.len() / 2) + 1;
        pieces[value] = random
            .pick(&["", "0", "-1", "1e30", "NaN", "4294967295", "2147483647", "0.0001", "ñé€x"])
            .unwrap()
            .to_string();
        if let Ok(map) = read(&pieces.join("\"")) {
            map.draw(&mut Surface::new(32, 32));
            map.ray(Vec2::ZERO, vec2(90.0, 70.0));
            loaded += 1;
        }
    }
    assert!((100..600).contains(&loaded));
}
