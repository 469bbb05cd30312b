### Lists, figures and the parts of the board, which other messages take as arguments.

# What this language calls itself, for the menu of languages.
language_name = English

list_and = { $rest } and { $last }
list_or = { $rest } or { $last }
list_of_clauses = { $rest }; { $last }

## Figures

# $units is the last three digits.
figure_thousands = { $thousands },{ $units }
figure_decimal = { $whole }.{ $fraction }
figure_millions = { $amount } M
figure_billions = { $amount } G
figure_microseconds = { $amount } µs
figure_milliseconds = { $amount } ms
figure_seconds = { $amount } s
# What SPELLED($count) gives.
figure_spelled = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}

## The board

house = { $kind ->
    [row] row { $number }
    [column] column { $number }
   *[box] box { $number }
}
houses = { $kind ->
    [row] rows { $numbers }
    [column] columns { $numbers }
   *[box] boxes { $numbers }
}
conflict_of_two = { $digit } is twice in { $house } ({ $first } and { $second })
conflict_of_many = { $digit } is { $count } times in { $house }

## Colours, each with its shape

colour_name = { $name ->
    [yellow] yellow circle
    [green] green square
    [blue] blue triangle
    [purple] purple diamond
    [pink] pink cross
   *[orange] orange wedge
}
