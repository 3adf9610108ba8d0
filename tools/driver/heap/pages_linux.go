package heap

import (
	"slices"
	"syscall"
	"time"
	"unsafe"
)

// reserveHugePages grows the heap by untouched memory that asks for huge pages, which the next collection frees for
// reuse. With 4 KiB pages, faults and TLB misses are a quarter of a large run. Go clears the whole of an allocation
// that overlaps a page which it has used before, so the first few, which may, are small.
func reserveHugePages(bytes int) (reserved []span) {
	for total := 0; total < bytes; {
		room := make([]byte, min(max(total, hugePage), bytes-total))
		s := span{uintptr(unsafe.Pointer(&room[0])), len(room)}
		s.advise(syscall.MADV_HUGEPAGE)
		reserved, total = append(reserved, s), total+s.size
	}
	return reserved
}

const hugePage = 2 * mebibyte

// faultAhead has the kernel clear the reserved pages just before the heap reaches them, since Go takes the lowest
// free address first. Clearing is a fifth of a run, and here it falls to a core that one long function leaves idle.
//
// Some virtual machines hand free huge pages back to their host, and then one costs several times as much as its small
// pages would. So it gives them up once they prove slow.
func faultAhead(reserved []span, allocated func() int) {
	const (
		populateWrite = 23 // MADV_POPULATE_WRITE, which changes no contents.
		lead          = 3  // Pages.
		briefest      = 250 * time.Microsecond
		slow          = time.Millisecond
	)
	var pages []span
	for _, s := range reserved {
		for offset := 0; offset+hugePage <= s.size; offset += hugePage {
			pages = append(pages, span{s.start + uintptr(offset), hugePage})
		}
	}
	for cleared, slowPages, pause := 0, 0, briefest; cleared < len(pages); {
		wanted := min(allocated()/hugePage+lead, len(pages))
		if wanted <= cleared {
			time.Sleep(pause)
			pause += pause / 4
			continue
		}
		// Whoever made a large allocation is filling it from its start, and the two should not clear the same page.
		for _, page := range slices.Backward(pages[cleared:wanted]) {
			began := time.Now()
			if !page.advise(populateWrite) {
				return
			}
			if time.Since(began) < slow {
				continue
			}
			if slowPages++; slowPages == 2 { // One may be the scheduler's doing.
				for _, s := range reserved {
					s.advise(syscall.MADV_NOHUGEPAGE)
				}
			}
		}
		cleared, pause = wanted, briefest
	}
}

// advise gives a hint, and reports whether the kernel knows it.
func (s span) advise(hint uintptr) bool {
	_, _, err := syscall.Syscall(syscall.SYS_MADVISE, s.start, uintptr(s.size), hint)
	return err == 0
}
