# Each pass over a long message beside the bare hash; see docs/speed.md. The files are sparse.

STREAM_CASES ?= SLH-DSA-SHA2-128f:5120 SLH-DSA-SHA2-192f:1024 SLH-DSA-SHAKE-128f:1024

.PHONY: bench-stream

$(BUILD)/bench-stream: bench/stream.c $(BUILD)/libhashgrove.a
	$(COMPILE) $(LDFLAGS) -o $@ $^ -ldl

bench-stream: $(BUILD)/bench-stream
	@echo '| Set | Pass | MB/s | Of ours on memory | Of ours on the file | Of OpenSSL on the file |'
	@echo '|---|---|--:|--:|--:|--:|'
	@trap 'rm -f $<.message' EXIT; for case in $(STREAM_CASES); do \
	    dd if=/dev/null of=$<.message bs=1048576 seek=$${case#*:} 2>/dev/null && \
	    $< $${case%:*} $<.message '$(OPENSSL)' || exit 2; done
