//! The variants in other programs' own files.

use super::*;
use crate::grid::Digit;
use crate::solve::count;

const SOLO_KILLER: &str = "2x2k:p,_aa_____aaa_aaaa,8_5a5b6a3_8a5d";

fn kind(game: &Game) -> String {
    game.layout().rules().kind().to_string()
}

fn ksudoku(attributes: &str, parts: &str, values: &str) -> String {
    format!(
        "<ksudoku><game><puzzle><graph type='custom' {attributes}>{parts}</graph><values>{values}</values>\
         </puzzle><history><simple-event index='3' value='2'/></history></game></ksudoku>"
    )
}

/// A wall in the wrong place would leave one of these with no solution, or with several.
#[test]
fn solos_ids_have_the_one_solution_that_solo_gave_them() {
    let ids = [
        (SOLO_KILLER, "killer"),
        ("5j:a1b5b1b5c1b2b1b4a,a_aa_________bd_babf_", "jigsaw"),
        ("2x3x:b6_3b3g1a6b2a5g5b4_1b", "diagonal"),
        (
            "4jk:p,_b___a__eaa_b,________acca_a__,5_7_5_4d5a6b8b",
            "jigsaw and killer",
        ),
    ];
    for (id, expected) in ids {
        let game = read(id).unwrap();
        assert_eq!(
            (kind(&game).as_str(), count(&game.clues(), 2)),
            (expected, 1)
        );
        let link = format!("https://example.org/solo.html#{id}");
        all_open_as(
            &game.clues(),
            [format!("Try {id}, please."), link.replace(',', "%2C"), link],
        );
    }
    refuses([
        (SOLO_KILLER[..20].into(), "this game id has 2 parts"),
        (
            SOLO_KILLER.replace("_aaaa", "_aaa"),
            "column 8: these walls do not fit",
        ),
        (
            "4j:p,_c__a__eaa_b".into(),
            "the region at r1c1 has 8 cells, not 4",
        ),
        ("10j:zzzv,a".into(), "not 10"),
    ]);
}

#[test]
fn solos_save_of_a_variant_has_its_moves() {
    let (parameters, description) = SOLO_KILLER.split_once(':').unwrap();
    let save = format!(
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n\
         PARAMS  :4:{parameters}\nDESC    :33:{description}\nSTATEPOS:1:2\nMOVE    :6:R1,0,3\n"
    );
    let game = read(save).unwrap();
    assert_eq!(
        (kind(&game), work(&game)),
        ("killer".into(), "r1c2=3".into())
    );
}

#[test]
fn ksudokus_cliques_and_cages_are_rules() {
    let parts = "<sudokugroups at='0' withblocks='1'/><clique size='4'>0 5 10 15</clique>\
        <clique size='2'>1 14</clique><cage operator='4' value='7' size='2'> 4 8 </cage>";
    let save = ksudoku(
        "order='4' sizeX='4' sizeY='4' sizeZ='1'",
        parts,
        "b_______________",
    );
    let game = read(&save).unwrap();
    assert_eq!(kind(&game), "diagonal, extra regions and killer");
    let cage = game.layout().rules().cages().next().unwrap();
    assert_eq!(
        (cage.total, cage.cells.to_string()),
        (Some(7), "r1c2 r1c3".into())
    );
    assert_eq!(work(&game), "r4c1=2");
    refuses([
        (
            save.replace("order", "specific-type='Mathdoku' order"),
            "(`Mathdoku`), with a rule",
        ),
        (
            save.replace("sizeZ='1'", "sizeZ='4' name='Cubes'"),
            "(`Cubes`), with a rule",
        ),
        (
            save.replace(" 4 8 ", " 4 16 "),
            "`16` is not the number of a cell",
        ),
    ]);
}

#[test]
fn ksudokus_grids_may_overlap() {
    let parts = "<sudokugroups at='0' withblocks='1'/><sudokugroups at='10' withblocks='1'/>";
    let save = ksudoku(
        "order='4' sizeX='6' sizeY='6' name='Twins'",
        parts,
        &format!("{:_>36}", "c"),
    );
    let twins = read(save.replace("'10'", "'14'")).unwrap();
    assert_eq!(twins.layout().shape().corners().to_string(), "r1c1 r3c3");
    assert_eq!(twins.clues().digit_at(5, 5).map(Digit::value), Some(2));
    // Its boxes overlap only in part.
    refuses([(save.replace("'10'", "'7'"), "(`Twins`), with a rule")]);
}

#[test]
fn libre_sudokus_killers() {
    let backup = |cells: &str| {
        let cages = format!(r#"[{{"id":0,"sum":14,"cells":[{cells}]}}]"#);
        format!(
            r#"{{"boards":[{{"uid":1,"initialBoard":"{GENTLE}","type":"Killer9x9","killerCages":{cages:?}}}],"savedGames":[]}}"#
        )
    };
    let game = read(backup(
        r#"{"row":1,"col":2,"value":5,"locked":false},{"row":2,"col":2}"#,
    ))
    .unwrap();
    let cage = game.layout().rules().cages().next().unwrap();
    assert_eq!(
        (cage.total, cage.cells.to_string()),
        (Some(14), "r2c3 r3c3".into())
    );
    refuses([
        (backup(""), "a cage has no cells"),
        (backup(r#"{"row":9,"col":0}"#), "off the 9×9 board"),
    ]);
}

#[test]
fn sudokuwikis_page_names_the_rules() {
    for (page, expected) in [("SudokuX.aspx", "diagonal"), ("windoku.htm", "windoku")] {
        let game = read(format!("https://www.sudokuwiki.org/{page}?bd={GENTLE}")).unwrap();
        assert_eq!(
            (kind(&game), game.clues().to_string()),
            (expected.into(), GENTLE.into())
        );
    }
}
