//! Backtracking, step for step, against traces that owe nothing to it.

use super::*;

fn trace(line: &str) -> Vec<String> {
    let words = |step| match step {
        Step::Try((cell, digit), _) => format!("try {cell}={digit}"),
        Step::Reject(Flaw::Blocked(_, peer)) => format!("blocked by {peer}"),
        Step::Place(_) => "place".to_owned(),
        Step::BackUp((cell, digit)) => format!("undo {cell}={digit}"),
        Step::Solution => "solution".to_owned(),
        Step::Reject(_) | Step::Deduce(..) => panic!("backtracking does not {step:?}"),
    };
    Execution::new(Algorithm::Backtracking, &grid(line))
        .map(words)
        .collect()
}

/// ```text
/// . . | 3 4
/// 3 4 | . .
/// ----+----
/// 4 . | 2 3
/// 2 3 | 4 1
/// ```
#[test]
fn backtracking_follows_a_trace_worked_out_from_the_rules() {
    let expected = [
        "try r1c1=1, place",
        "try r1c2=1, blocked by r1c1, try r1c2=2, place",
        "try r2c3=1, place",
        "try r2c4=1, blocked by r2c3, try r2c4=2, place",
        "try r3c2=1, place",
        "solution",
        // Nothing else fits, all the way back.
        "undo r3c2=1, try r3c2=2, blocked by r3c3, try r3c2=3, blocked by r3c4",
        "try r3c2=4, blocked by r3c1",
        "undo r2c4=2, try r2c4=3, blocked by r2c1, try r2c4=4, blocked by r2c2",
        "undo r2c3=1, try r2c3=2, blocked by r3c3, try r2c3=3, blocked by r2c1",
        "try r2c3=4, blocked by r2c2",
        "undo r1c2=2, try r1c2=3, blocked by r1c3, try r1c2=4, blocked by r1c4",
        "undo r1c1=1, try r1c1=2, blocked by r4c1, try r1c1=3, blocked by r1c3",
        "try r1c1=4, blocked by r1c4",
    ];
    assert_eq!(trace("..3434..4.232341").join(", "), expected.join(", "));
}

/// The recursive function of any tutorial, on a plain array.
fn recurse(board: &mut [[u32; 9]; 9], trace: &mut Vec<String>) {
    let name = |(row, column): (usize, usize)| format!("r{}c{}", row + 1, column + 1);
    let mut cells = (0..81).map(|index| (index / 9, index % 9));
    let Some(cell @ (row, column)) = cells.find(|&(r, c)| board[r][c] == 0) else {
        return trace.push("solution".into());
    };
    for digit in 1..=9 {
        trace.push(format!("try {}={digit}", name(cell)));
        let (in_row, in_column) = ((0..9).map(|c| (row, c)), (0..9).map(|r| (r, column)));
        let in_box = (0..9).map(|i| (row / 3 * 3 + i / 3, column / 3 * 3 + i % 3));
        let mut peers = in_row.chain(in_column).chain(in_box);
        if let Some(peer) = peers.find(|&(r, c)| board[r][c] == digit) {
            trace.push(format!("blocked by {}", name(peer)));
            continue;
        }
        board[row][column] = digit;
        trace.push("place".into());
        recurse(board, trace);
        board[row][column] = 0;
        trace.push(format!("undo {}={digit}", name(cell)));
    }
}

#[test]
fn backtracking_follows_the_recursive_function() {
    let number = |index| {
        char::from(GENTLE.as_bytes()[index])
            .to_digit(10)
            .unwrap_or(0)
    };
    let mut board = std::array::from_fn(|row| std::array::from_fn(|c| number(row * 9 + c)));
    let mut expected = Vec::new();
    recurse(&mut board, &mut expected);
    let solution = expected.iter().position(|step| step == "solution").unwrap();
    assert!(
        expected[..solution]
            .iter()
            .any(|step| step.starts_with("undo"))
    );
    assert_eq!(trace(GENTLE), expected);
}
