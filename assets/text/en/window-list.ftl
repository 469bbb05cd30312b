### A collection's list.

## Entries

list_unreadable_entry = Entry { $number } is unreadable
list_broken = No single solution
list_unrated = Too hard to rate at a glance
list_unreadable = { $number } · Unreadable
list_untitled = Puzzle { $number }
list_titled = { $number } · { $title }
# The title has no letter, as with a date.
list_titled_in_figures = Puzzle { $number } · { $title }
list_solved = solved
list_started = started

## Filtering, sorting and moving

list_no_match = No puzzle matches.
list_filter_hint = { $count ->
    [one] Filter { $count } puzzle
   *[other] Filter { $count } puzzles
}
list_filter = Filter
list_as_filed = As filed
list_easiest = Easiest
list_hardest = Hardest
list_rating_percent = Rating… { $percent }%
list_searching_percent = Searching… { $percent }%
list_rating = Rating…
list_searching = Searching…
list_found = { $found } of { $all }
list_close = Close the list
list_show_filtered = List · filtered
list_show_long = List · no. { $number }
list_show = List · { $number } of { $count }

## Selecting

list_select = Select…
list_select_all = All
list_stop_selecting = Done
list_selected = { $count } selected
list_save_selected = Save collection…
