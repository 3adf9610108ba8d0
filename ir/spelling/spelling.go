// Package spelling suggests what a mistyped name was meant to be.
package spelling

// Nearest returns the candidate that is fewest edits from word, or "" if none is close. Ties go to the first.
func Nearest(word string, candidates []string) string {
	nearest, limit := "", min(3, 1+len(word)/4)
	for _, candidate := range candidates {
		if len(candidate) > len(word)+limit || len(word) > len(candidate)+limit {
			continue
		}
		if d := distance(word, candidate); d <= limit {
			nearest, limit = candidate, d-1
		}
	}
	return nearest
}

// Hint returns "; did you mean 'x'?" for the nearest candidate, or "".
func Hint(word string, candidates []string) string {
	if nearest := Nearest(word, candidates); nearest != "" {
		return "; did you mean '" + nearest + "'?"
	}
	return ""
}

// distance counts insertions, deletions, replacements and swaps of neighbours.
func distance(a, b string) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, previous, row = previous, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(previous[j], row[j-1], previous[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = previous[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
