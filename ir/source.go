package ir

import (
	"slices"
	"strings"
	"sync"
)

// A Source is a text that IR was read from.
type Source struct {
	Name string
	Text string
	// LinesBefore is how many lines of the file precede Text, when Text is a piece of it.
	LinesBefore int

	indexOnce  sync.Once
	lineStarts []uint32
}

func (s *Source) starts() []uint32 {
	s.indexOnce.Do(func() {
		offset := 0
		s.lineStarts = make([]uint32, 1, 1+strings.Count(s.Text, "\n"))
		for line := range strings.Lines(s.Text) {
			if offset += len(line); strings.HasSuffix(line, "\n") {
				s.lineStarts = append(s.lineStarts, uint32(offset))
			}
		}
	})
	return s.lineStarts
}

// Position returns the line and the byte column of an offset, both counted from 1.
func (s *Source) Position(offset int) (line, col int) {
	starts := s.starts()
	next, _ := slices.BinarySearch(starts, uint32(offset)+1)
	return s.LinesBefore + next, offset - int(starts[next-1]) + 1
}

// Line returns a line of the file without its ending, or false if Text does not hold it.
func (s *Source) Line(line int) (string, bool) {
	i := line - s.LinesBefore - 1
	if i < 0 || i >= len(s.starts()) {
		return "", false
	}
	text, _, _ := strings.Cut(s.Text[s.starts()[i]:], "\n")
	return strings.TrimSuffix(text, "\r"), true
}
