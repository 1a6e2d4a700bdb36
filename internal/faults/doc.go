// Package faults is tests alone. They run the command as real processes under load, and kill it, restart
// its PostgreSQL or fill its disk. For a long run:
//
//	go test ./internal/faults -timeout 1h -kills 200 -restarts 20
package faults
