# Changes one event in each game of canonical LDN. The kinds of change take turns. Most make the
# game illegal; the last two only write an event another way.

function changed(event, kind,    colour, die, from) {
  colour = substr(event, 1, 1)
  die = substr(event, 2, 1)
  from = event
  sub(/[-x][^-x:]+$/, "", from)
  if (kind == 0) return colour (die % 6 + 1) substr(event, 3)  # another die
  if (kind == 1) return event " " event                        # played twice
  if (kind == 2) return from "-" (games % 40 + 1)              # another destination
  if (kind == 3) sub(/:.*/, ":-", event)                       # a pass in place of the move
  if (kind == 4) sub(/:[^-x]+/, ":" (games % 40 + 1), event)   # another origin
  if (kind == 5) sub(/-/, "x", event)                          # a capture of nobody
  if (kind == 6) return event " " colour ":timeout"
  if (kind == 7) return from                                   # no destination
  if (kind == 8) sub(/x/, "-", event)                          # a capture without its mark
  return event
}

/^\[LDN / {
  games++
  kind = games % 9
  wanted = kind == 8 ? "^[RGYB].*:.+x" : "^[RGYB].*:.+-"
  # How many such events are passed over first.
  left = kind == 8 ? games % 2 : games * 37 % 101
}

/^[0-9]+\. / {
  for (word = 2; word <= NF; word++)
    if ($word ~ wanted && left-- == 0) $word = changed($word, kind)
}

{ print }
