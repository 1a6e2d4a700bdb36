// Package system is tests alone. They run the command as real processes: they follow the manual, time each
// feature, and under load kill it, restart its PostgreSQL or fill its disk. For a long run of the faults:
//
//	go test ./internal/system -timeout 1h -kills 200 -restarts 20
package system
