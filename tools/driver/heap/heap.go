// Package heap is the commands' memory policy. A command is short-lived and nearly all of its IR stays live, so it
// gains nothing from collecting early.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	mebibyte = 1 << 20
	// Reading, verifying and printing take ten to thirteen times the room of the text.
	bytesPerInputByte = 13
	// MLIR's tools take this much before they read anything.
	minFirstCollection = 96 * mebibyte
	maxFirstCollection = 2048 * mebibyte
	// Below this, a run seldom reaches a collection, and changing the policy would add a tenth to its time.
	tinyInput = 4 << 10
	// Below this, setting up huge pages costs more than it saves.
	largeInput = mebibyte / 2

	usualPercent         = 100
	usualFirstCollection = 4 * mebibyte
	// At the usual pace, a long pipeline would peak above MLIR, which frees each op at once.
	laterPercent = 60
)

var managed bool

// Manage lets Expect delay the first collection, unless the user has set a policy.
// Only a command's main calls it.
func Manage() {
	runtime.MemProfileRate = 0 // Linking --cpuprofile turns on the sampling of allocations too.
	managed = os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == ""
}

// Expect prepares a managed heap for the IR of a text of that size. The first call for more than a tiny text decides.
func Expect(inputBytes int) {
	if !managed || inputBytes < tinyInput {
		return
	}
	if managed = false; inputBytes < largeInput {
		delayCollection(minFirstCollection, 0)
		return
	}
	debug.SetGCPercent(-1)
	room := min(minFirstCollection+bytesPerInputByte*inputBytes, maxFirstCollection)
	reserved := reserveHugePages(room)
	runtime.GC()
	delayCollection(room, gauge("/gc/heap/live:bytes")())
	if runtime.GOMAXPROCS(0) > 1 {
		allocated := gauge("/gc/heap/allocs:bytes")
		before := allocated()
		go faultAhead(reserved, func() int { return allocated() - before })
	}
}

// A span is a range of addresses. It keeps nothing alive.
type span struct {
	start uintptr
	size  int
}

// gauge returns a function that reads one of the runtime's counts.
func gauge(name string) func() int {
	sample := []metrics.Sample{{Name: name}}
	return func() int {
		metrics.Read(sample)
		return int(sample[0].Value.Uint64())
	}
}

// delayCollection lets the heap grow by about so many bytes. Go's threshold is a percentage of what is live.
func delayCollection(room, live int) {
	debug.SetGCPercent(max(usualPercent, room/(max(live, usualFirstCollection)/usualPercent)))
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, laterPercent)
}
