<sudoku><cell row="0" col="0">1</cell><cell row="1" col="2">2</cell><cell row="2" col="1">3</cell><cell row="3" col="3">4</cell></sudoku>
