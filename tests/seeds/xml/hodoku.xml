<java><object class="sudoku.Sudoku2"><void property="fixed"><void index="1"><boolean>true</boolean></void></void><void property="values"><void index="1"><int>4</int></void></void></object></java>
