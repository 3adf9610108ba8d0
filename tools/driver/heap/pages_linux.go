package heap

import (
	"runtime"
	"runtime/metrics"
	"syscall"
	"time"
	"unsafe"
)

// reserveHugePages grows the heap by untouched memory that asks for huge pages, which the next collection frees for
// reuse. With 4 KiB pages, faults and TLB misses are a quarter of a large run.
func reserveHugePages(bytes int) (start uintptr) {
	room := make([]byte, bytes)
	_ = syscall.Madvise(room, syscall.MADV_HUGEPAGE) // Only a hint, which a kernel may lack.
	return uintptr(unsafe.Pointer(&room[0]))
}

// faultAhead has the kernel clear the reserved pages just before the heap reaches them, since Go takes the lowest
// free address first. Clearing is a fifth of a run, and here it falls to a core that one long function leaves idle.
func faultAhead(start uintptr, bytes int) {
	const (
		populateWrite = 23 // MADV_POPULATE_WRITE, which changes no contents.
		step, lead    = 2 * mebibyte, 6 * mebibyte
		briefest      = 250 * time.Microsecond
	)
	if runtime.GOMAXPROCS(0) == 1 {
		return
	}
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	allocated := func() int {
		metrics.Read(sample)
		return int(sample[0].Value.Uint64())
	}
	for before, done, pause := allocated(), 0, briefest; done+step <= bytes; {
		if done >= allocated()-before+lead {
			time.Sleep(pause)
			pause += pause / 4
			continue
		}
		if _, _, err := syscall.Syscall(syscall.SYS_MADVISE, start+uintptr(done), step, populateWrite); err != 0 {
			return
		}
		done, pause = done+step, briefest
	}
}
