version: "2"

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - copyloopvar
    - errorlint
    - gocheckcompilerdirectives
    - gochecknoinits # Start-up time is a headline figure.
    - nilerr
    - nolintlint
    - unconvert
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # A bufio.Writer keeps its first error for Flush, which is checked.
        - (*bufio.Writer).Write
        - (*bufio.Writer).WriteByte
        - (*bufio.Writer).WriteRune
        - (*bufio.Writer).WriteString
        # These return the diagnostic that they have recorded, so that notes can be chained.
        - (*github.com/strata-compiler/strata/ir.Diagnostic).Notef
        - (*github.com/strata-compiler/strata/ir/pass.Context).Remarkf
        - (*github.com/strata-compiler/strata/ir/pass.Context).Warnf
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      checks:
        - all
        - -QF* # Editors' refactorings, not faults.
        - -ST1003 # Names follow MLIR's ops, such as GetProgramId.
        - -ST1005 # Error strings follow MLIR's, and some of those are capitalised.
  exclusions:
    paths:
      - _gen\.go$

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
