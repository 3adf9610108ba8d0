package cse

import "github.com/strata-compiler/strata/ir"

// A scopedSet is a hash set of ops from which the newest entries can be removed. Each bucket is a chain, newest first.
type scopedSet struct {
	entries []entry
	buckets []int32 // One more than an index into entries, or 0.
	floor   int     // The entries below belong to an enclosing isolated op.
}

type entry struct {
	op    *ir.Op
	hash  uint64
	older int32 // Like a bucket.
}

func (s *scopedSet) len() int { return len(s.entries) }

func (s *scopedSet) bucket(hash uint64) *int32 { return &s.buckets[hash&uint64(len(s.buckets)-1)] }

// find returns the newest op that is equivalent to op, among the entries from oldest on.
func (s *scopedSet) find(op *ir.Op, hash uint64, oldest int) *ir.Op {
	if len(s.entries) == 0 {
		return nil
	}
	for i := *s.bucket(hash); int(i) > oldest; i = s.entries[i-1].older {
		if e := &s.entries[i-1]; e.hash == hash && ir.Equivalent(e.op, op) {
			return e.op
		}
	}
	return nil
}

func (s *scopedSet) add(op *ir.Op, hash uint64) {
	s.entries = ir.Push(s.entries, entry{op: op, hash: hash})
	first := len(s.entries) - 1
	if 2*len(s.entries) > len(s.buckets) {
		s.buckets, first = make([]int32, max(256, 4*len(s.buckets))), 0
	}
	for i := first; i < len(s.entries); i++ {
		bucket := s.bucket(s.entries[i].hash)
		s.entries[i].older, *bucket = *bucket, int32(i+1)
	}
}

// truncate keeps the oldest n entries.
func (s *scopedSet) truncate(n int) {
	for i := len(s.entries) - 1; i >= n; i-- {
		*s.bucket(s.entries[i].hash) = s.entries[i].older
		s.entries[i].op = nil
	}
	s.entries = s.entries[:n]
}
