package tile

import (
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// MaxBytes is the most that the heap may hold while a program runs, unless GOMEMLIMIT allows more.
const MaxBytes = 16 << 30

// Reserve faults if allocating so many bytes would pass [MaxBytes]. It does not look for a small allocation.
func Reserve(bytes int64) {
	if bytes >= 1<<20 {
		reserve(bytes)
	}
}

func reserve(bytes int64) {
	limit := int64(MaxBytes)
	if allowed := debug.SetMemoryLimit(-1); allowed != math.MaxInt64 {
		limit = max(limit, allowed)
	}
	if heapBytes()+bytes <= limit {
		return
	}
	if runtime.GC(); heapBytes()+bytes > limit {
		Failf("the program's values and buffers need more than the limit of %d GiB; set GOMEMLIMIT to allow more", limit>>30)
	}
}

func heapBytes() int64 {
	sample := [1]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample[:])
	return int64(sample[0].Value.Uint64())
}
