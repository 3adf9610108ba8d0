// Package bufferize checks, on random programs, that bufferisation keeps their results and deallocation frees all.
package bufferize
