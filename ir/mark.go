package ir

// A Mark is a set of ops that is kept in the ops themselves, so it needs no table. Make one with new.
//
// An op bears one mark at a time. So a Mark suits only a job within which no other starts, or that can bear to lose members.
type Mark struct{ _ byte }

// Add marks op, and reports whether that is news.
func (m *Mark) Add(op *Op) (added bool) {
	added, op.mark = op.mark != m, m
	return added
}

// Has reports whether op bears the mark.
func (m *Mark) Has(op *Op) bool { return op.mark == m }

// Remove takes the mark off op.
func (m *Mark) Remove(op *Op) {
	if op.mark == m {
		op.mark = nil
	}
}
