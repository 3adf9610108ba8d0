// Package properties checks that passes keep the meaning of programs: of generated ones by running them before and
// after, and of arithmetic at every value of narrow types against a model. To search further than the usual run does:
//
//	go test ./test/properties -effort=50
package properties
