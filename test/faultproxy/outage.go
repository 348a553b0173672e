package faultproxy

import "time"

// Away begins an outage: the connections are cut, and until Back every request meets the fault.
// A black hole leaves the connections open.
func (p *Proxy) Away(fault Fault) {
	p.locked(func() { p.away = fault })
	if fault != Silent {
		p.server.CloseClientConnections()
	}
}

// Back ends an outage. Unless starting is None, the server first calls itself ready and gives all else that fault for a while.
func (p *Proxy) Back(starting Fault, lasts time.Duration) {
	p.locked(func() { p.away, p.starting, p.started = None, starting, time.Now().Add(lasts) })
}

// outage returns the fault that an outage has for a request, if any.
func (p *Proxy) outage(r *Request) (fault Fault) {
	p.locked(func() {
		fault = p.away
		if fault == None && time.Now().Before(p.started) && r.URL.Path != "/readyz" {
			fault = p.starting
		}
	})
	return fault
}
