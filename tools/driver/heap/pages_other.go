//go:build !linux

package heap

func reserveHugePages(int) []span { return nil }

func faultAhead([]span, func() int) {}
