package hub

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/time/rate"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// metrics counts what this process does. What stands in the database is measured only when someone asks.
type metrics struct {
	registry            *prometheus.Registry
	received            *prometheus.CounterVec
	commits             prometheus.Histogram
	turnedAway, outages prometheus.Counter

	logger    *slog.Logger
	outageLog rate.Sometimes // An outage fails every request, and one line says it all.
}

func newMetrics(h *Hub) *metrics {
	m := &metrics{registry: prometheus.NewRegistry(), logger: h.logger, outageLog: rate.Sometimes{Interval: 10 * time.Second}}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(m.registry)
	m.received = add.NewCounterVec(prometheus.CounterOpts{
		Name: "skep_messages_received_total", Help: "Messages that this process answered, by the status in the answer.",
	}, []string{"integration", "status"})
	m.commits = add.NewHistogram(prometheus.HistogramOpts{
		Name: "skep_commit_seconds", Help: "How long the database took to make a transaction durable.", Buckets: prometheus.ExponentialBuckets(0.0005, 2, 15),
	})
	m.turnedAway = add.NewCounter(prometheus.CounterOpts{Name: "skep_overload_refusals_total", Help: "Requests that were turned away as overloaded."})
	m.outages = add.NewCounter(prometheus.CounterOpts{Name: "skep_database_failures_total", Help: "Transactions that failed because the database was full, busy or gone."})
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "skep_intake_objects", Help: "Objects of messages that are on their way to the database."},
		func() float64 { return float64(h.backlog.Lent()) })
	return m
}

func (m *metrics) Committed(took time.Duration) { m.commits.Observe(took.Seconds()) }

func (m *metrics) Failed(cause error) {
	m.outages.Inc()
	m.outageLog.Do(func() { m.logger.Warn("the database is unavailable", "error", cause) })
}

func (m *metrics) countReceived(cfg *config.Config, messages []*model.Message) {
	for _, message := range messages {
		status := message.Status.String()
		if message.IsDuplicate {
			status = "DUPLICATE"
		}
		m.received.WithLabelValues(cfg.IntegrationKey(message.Sender), status).Inc()
	}
}

// CountOverload notes that a request was turned away, by the hub or by a door before it.
func (h *Hub) CountOverload() { h.metrics.turnedAway.Inc() }

// Metrics returns the process's figures and, unless it is unavailable, the database's.
func (h *Hub) Metrics(ctx context.Context, caller Caller) (prometheus.Gatherer, error) {
	if err := caller.require("read the metrics", Admin, Analyst); err != nil {
		return nil, err
	}
	stored := prometheus.NewRegistry()
	err := h.read(ctx, func(s *snapshot) error { return s.measure(gauges{promauto.With(stored)}) })
	if isOutage(err) {
		return h.metrics.registry, nil
	}
	return prometheus.Gatherers{h.metrics.registry, stored}, err
}

type gauges struct{ promauto.Factory }

func (g gauges) add(name, help string, labels ...string) *prometheus.GaugeVec {
	return g.NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
}

func (s *snapshot) measure(g gauges) error {
	size, err := s.Size()
	if err != nil {
		return err
	}
	g.add("skep_database_bytes", "The size of the database.").WithLabelValues().Set(float64(size))
	g.add("skep_config_version", "The number of the published configuration.").WithLabelValues().Set(float64(s.config.Version))
	return errors.Join(s.measureMessages(g), s.measureDeliveries(g))
}

func (s *snapshot) measureMessages(g gauges) error {
	open := g.add("skep_messages_open", "Messages in the log that wait, or that an admin has yet to settle.", "integration", "status")
	oldest := g.add("skep_oldest_waiting_message_seconds", "How long ago the oldest waiting message was received. 0 if none waits.", "integration")
	counts, err := s.CountUnaccepted(allSenders(s.config), 0, 0)
	if err != nil {
		return err
	}
	for _, integration := range s.config.Integrations {
		for _, status := range []model.Status{model.Waiting, model.Rejected, model.Failed} {
			open.WithLabelValues(integration.Key, status.String()).Set(float64(counts[integration.ID][status]))
		}
		waiting, err := s.Log(store.LogQuery{Sender: integration.ID, Statuses: []model.Status{model.Waiting}}, store.LogPage{Count: 1, IsOldestFirst: true})
		if err != nil {
			return err
		}
		if age := oldest.WithLabelValues(integration.Key); len(waiting) > 0 {
			age.Set(s.secondsSince(waiting[0].ReceivedAt))
		}
	}
	return nil
}

func (s *snapshot) secondsSince(at model.Instant) float64 {
	return max(s.hub.now().Time().Sub(at.Time()).Seconds(), 0)
}

func (s *snapshot) measureDeliveries(g gauges) error {
	open := g.add("skep_deliveries", "Records and notices that a subscriber is not in step with, by state.", "integration", "state")
	oldest := g.add("skep_oldest_due_delivery_seconds", "How long the oldest delivery has been due without being handed out. 0 if none is.", "integration")
	for _, integration := range s.config.Integrations {
		counts, err := s.CountFeeds(integration.ID)
		if err != nil {
			return err
		}
		for state := model.Parked; state <= model.Due; state++ {
			open.WithLabelValues(integration.Key, state.String()).Set(float64(counts[state]))
		}
		due, err := s.FirstFeedDue(integration.ID, model.Due)
		if err != nil {
			return err
		}
		if age := oldest.WithLabelValues(integration.Key); due != 0 {
			age.Set(s.secondsSince(due))
		}
	}
	return nil
}
