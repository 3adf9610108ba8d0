# Repeats the body of a printed module, with a number in each symbol.
{ line[NR] = $0 }
END {
  while (line[NR] == "") NR--
  print line[1]
  for (copy = 0; copy < copies; copy++) {
    for (i = 2; i < NR; i++) {
      text = line[i]
      gsub(/@"?[A-Za-z_0-9]+/, "&_" copy, text)
      print text
    }
  }
  print line[NR]
}
