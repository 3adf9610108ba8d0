//go:build !linux

package heap

func reserveHugePages(int) (start uintptr) { return 0 }

func faultAhead(uintptr, int) {}
