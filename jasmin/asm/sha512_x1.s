/* Generated from jasmin/sha512_x1.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_sha512_x1
	.type	hg_avx2_sha512_x1, %function
hg_avx2_sha512_x1:
	movq	%rsp, %rax
	leaq	-240(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r14, 192(%rsp)
	movq	%r13, 200(%rsp)
	movq	%r12, 208(%rsp)
	movq	%rbp, 216(%rsp)
	movq	%rbx, 224(%rsp)
	movq	%rax, 232(%rsp)
	movq	%rsi, %rcx
	lfence
	movq	$0, %rax
	movq	(%rdx), %r10
	bswapq	%r10
	movq	%r10, 64(%rsp)
	movq	8(%rdx), %r10
	bswapq	%r10
	movq	%r10, 72(%rsp)
	movq	16(%rdx), %r10
	bswapq	%r10
	movq	%r10, 80(%rsp)
	movq	24(%rdx), %r10
	bswapq	%r10
	movq	%r10, 88(%rsp)
	movq	32(%rdx), %r10
	bswapq	%r10
	movq	%r10, 96(%rsp)
	movq	40(%rdx), %r10
	bswapq	%r10
	movq	%r10, 104(%rsp)
	movq	48(%rdx), %r10
	bswapq	%r10
	movq	%r10, 112(%rsp)
	movq	56(%rdx), %r10
	bswapq	%r10
	movq	%r10, 120(%rsp)
	movq	64(%rdx), %r10
	bswapq	%r10
	movq	%r10, 128(%rsp)
	movq	72(%rdx), %r10
	bswapq	%r10
	movq	%r10, 136(%rsp)
	movq	80(%rdx), %r10
	bswapq	%r10
	movq	%r10, 144(%rsp)
	movq	88(%rdx), %r10
	bswapq	%r10
	movq	%r10, 152(%rsp)
	movq	96(%rdx), %r10
	bswapq	%r10
	movq	%r10, 160(%rsp)
	movq	104(%rdx), %r10
	bswapq	%r10
	movq	%r10, 168(%rsp)
	movq	112(%rdx), %r10
	bswapq	%r10
	movq	%r10, 176(%rsp)
	movq	120(%rdx), %r10
	bswapq	%r10
	movq	%r10, 184(%rsp)
	movq	(%rcx), %r8
	bswapq	%r8
	movq	%r8, (%rsp)
	movq	8(%rcx), %rsi
	bswapq	%rsi
	movq	%rsi, 8(%rsp)
	movq	16(%rcx), %r11
	bswapq	%r11
	movq	%r11, 16(%rsp)
	movq	24(%rcx), %rax
	bswapq	%rax
	movq	%rax, 24(%rsp)
	movq	32(%rcx), %r9
	bswapq	%r9
	movq	%r9, 32(%rsp)
	movq	40(%rcx), %rbx
	bswapq	%rbx
	movq	%rbx, 40(%rsp)
	movq	48(%rcx), %rbp
	bswapq	%rbp
	movq	%rbp, 48(%rsp)
	movq	56(%rcx), %rcx
	bswapq	%rcx
	movq	%rcx, 56(%rsp)
	movq	$0, %rdx
	jmp 	Lhg_avx2_sha512_x1$1
Lhg_avx2_sha512_x1$2:
	movq	72(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	64(%rsp), %r10
	addq	%r10, %r12
	movq	136(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	176(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 64(%rsp)
	movq	80(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	72(%rsp), %r10
	addq	%r10, %r12
	movq	144(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	184(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 72(%rsp)
	movq	88(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	80(%rsp), %r10
	addq	%r10, %r12
	movq	152(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	64(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 80(%rsp)
	movq	96(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	88(%rsp), %r10
	addq	%r10, %r12
	movq	160(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	72(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 88(%rsp)
	movq	104(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	96(%rsp), %r10
	addq	%r10, %r12
	movq	168(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	80(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 96(%rsp)
	movq	112(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	104(%rsp), %r10
	addq	%r10, %r12
	movq	176(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	88(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 104(%rsp)
	movq	120(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	112(%rsp), %r10
	addq	%r10, %r12
	movq	184(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	96(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 112(%rsp)
	movq	128(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	120(%rsp), %r10
	addq	%r10, %r12
	movq	64(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	104(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 120(%rsp)
	movq	136(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	128(%rsp), %r10
	addq	%r10, %r12
	movq	72(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	112(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 128(%rsp)
	movq	144(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	136(%rsp), %r10
	addq	%r10, %r12
	movq	80(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	120(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 136(%rsp)
	movq	152(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	144(%rsp), %r10
	addq	%r10, %r12
	movq	88(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	128(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 144(%rsp)
	movq	160(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	152(%rsp), %r10
	addq	%r10, %r12
	movq	96(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	136(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 152(%rsp)
	movq	168(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	160(%rsp), %r10
	addq	%r10, %r12
	movq	104(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	144(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 160(%rsp)
	movq	176(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	168(%rsp), %r10
	addq	%r10, %r12
	movq	112(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	152(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 168(%rsp)
	movq	184(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	176(%rsp), %r10
	addq	%r10, %r12
	movq	120(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	160(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 176(%rsp)
	movq	64(%rsp), %r10
	rorx	$1, %r10, %r12
	rorx	$8, %r10, %r13
	xorq	%r13, %r12
	shrq	$7, %r10
	xorq	%r10, %r12
	movq	184(%rsp), %r10
	addq	%r10, %r12
	movq	128(%rsp), %r13
	movq	%r12, %r10
	addq	%r13, %r10
	movq	168(%rsp), %r13
	rorx	$19, %r13, %r12
	rorx	$61, %r13, %r14
	xorq	%r14, %r12
	shrq	$6, %r13
	xorq	%r13, %r12
	addq	%r12, %r10
	movq	%r10, 184(%rsp)
Lhg_avx2_sha512_x1$1:
	movq	64(%rsp), %r10
	leaq	glob_data + 0(%rip), %r12
	movq	(%r12,%rdx,8), %r12
	addq	%r10, %r12
	addq	%rcx, %r12
	movq	%rbx, %rcx
	xorq	%rbp, %rcx
	andq	%r9, %rcx
	xorq	%rbp, %rcx
	addq	%rcx, %r12
	rorx	$14, %r9, %rcx
	rorx	$18, %r9, %r10
	xorq	%r10, %rcx
	rorx	$41, %r9, %r10
	xorq	%r10, %rcx
	addq	%rcx, %r12
	addq	%r12, %rax
	movq	%r8, %rcx
	xorq	%rsi, %rcx
	andq	%r11, %rcx
	movq	%r8, %r10
	andq	%rsi, %r10
	xorq	%r10, %rcx
	addq	%rcx, %r12
	rorx	$28, %r8, %r10
	rorx	$34, %r8, %rcx
	xorq	%rcx, %r10
	rorx	$39, %r8, %rcx
	xorq	%rcx, %r10
	movq	%r12, %rcx
	addq	%r10, %rcx
	movq	72(%rsp), %r10
	leaq	glob_data + 0(%rip), %r12
	movq	8(%r12,%rdx,8), %r12
	addq	%r10, %r12
	addq	%rbp, %r12
	movq	%r9, %r10
	xorq	%rbx, %r10
	andq	%rax, %r10
	xorq	%rbx, %r10
	addq	%r10, %r12
	rorx	$14, %rax, %r10
	rorx	$18, %rax, %rbp
	xorq	%rbp, %r10
	rorx	$41, %rax, %rbp
	xorq	%rbp, %r10
	addq	%r10, %r12
	addq	%r12, %r11
	movq	%rcx, %r10
	xorq	%r8, %r10
	andq	%rsi, %r10
	movq	%rcx, %rbp
	andq	%r8, %rbp
	xorq	%rbp, %r10
	addq	%r10, %r12
	rorx	$28, %rcx, %rbp
	rorx	$34, %rcx, %r10
	xorq	%r10, %rbp
	rorx	$39, %rcx, %r10
	xorq	%r10, %rbp
	movq	%r12, %r10
	addq	%rbp, %r10
	movq	80(%rsp), %rbp
	leaq	glob_data + 0(%rip), %r12
	movq	16(%r12,%rdx,8), %r12
	addq	%rbp, %r12
	addq	%rbx, %r12
	movq	%rax, %rbp
	xorq	%r9, %rbp
	andq	%r11, %rbp
	xorq	%r9, %rbp
	addq	%rbp, %r12
	rorx	$14, %r11, %rbp
	rorx	$18, %r11, %rbx
	xorq	%rbx, %rbp
	rorx	$41, %r11, %rbx
	xorq	%rbx, %rbp
	addq	%rbp, %r12
	addq	%r12, %rsi
	movq	%r10, %rbx
	xorq	%rcx, %rbx
	andq	%r8, %rbx
	movq	%r10, %rbp
	andq	%rcx, %rbp
	xorq	%rbp, %rbx
	addq	%rbx, %r12
	rorx	$28, %r10, %rbp
	rorx	$34, %r10, %rbx
	xorq	%rbx, %rbp
	rorx	$39, %r10, %rbx
	xorq	%rbx, %rbp
	movq	%r12, %rbx
	addq	%rbp, %rbx
	movq	88(%rsp), %rbp
	leaq	glob_data + 0(%rip), %r12
	movq	24(%r12,%rdx,8), %r12
	addq	%rbp, %r12
	addq	%r9, %r12
	movq	%r11, %r9
	xorq	%rax, %r9
	andq	%rsi, %r9
	xorq	%rax, %r9
	addq	%r9, %r12
	rorx	$14, %rsi, %r9
	rorx	$18, %rsi, %rbp
	xorq	%rbp, %r9
	rorx	$41, %rsi, %rbp
	xorq	%rbp, %r9
	addq	%r9, %r12
	addq	%r12, %r8
	movq	%rbx, %r9
	xorq	%r10, %r9
	andq	%rcx, %r9
	movq	%rbx, %rbp
	andq	%r10, %rbp
	xorq	%rbp, %r9
	addq	%r9, %r12
	rorx	$28, %rbx, %r9
	rorx	$34, %rbx, %rbp
	xorq	%rbp, %r9
	rorx	$39, %rbx, %rbp
	xorq	%rbp, %r9
	movq	%r12, %r14
	addq	%r9, %r14
	movq	96(%rsp), %r9
	leaq	glob_data + 0(%rip), %r12
	movq	32(%r12,%rdx,8), %rbp
	addq	%r9, %rbp
	addq	%rax, %rbp
	movq	%rsi, %r9
	xorq	%r11, %r9
	andq	%r8, %r9
	xorq	%r11, %r9
	addq	%r9, %rbp
	rorx	$14, %r8, %r9
	rorx	$18, %r8, %rax
	xorq	%rax, %r9
	rorx	$41, %r8, %rax
	xorq	%rax, %r9
	addq	%r9, %rbp
	movq	%rcx, %r9
	addq	%rbp, %r9
	movq	%r14, %rax
	xorq	%rbx, %rax
	andq	%r10, %rax
	movq	%r14, %rcx
	andq	%rbx, %rcx
	xorq	%rcx, %rax
	addq	%rax, %rbp
	rorx	$28, %r14, %rcx
	rorx	$34, %r14, %rax
	xorq	%rax, %rcx
	rorx	$39, %r14, %rax
	xorq	%rax, %rcx
	movq	%rbp, %r12
	addq	%rcx, %r12
	movq	104(%rsp), %rax
	leaq	glob_data + 0(%rip), %rcx
	movq	40(%rcx,%rdx,8), %rcx
	addq	%rax, %rcx
	addq	%r11, %rcx
	movq	%r8, %rax
	xorq	%rsi, %rax
	andq	%r9, %rax
	xorq	%rsi, %rax
	addq	%rax, %rcx
	rorx	$14, %r9, %rax
	rorx	$18, %r9, %r11
	xorq	%r11, %rax
	rorx	$41, %r9, %r11
	xorq	%r11, %rax
	addq	%rax, %rcx
	addq	%rcx, %r10
	movq	%r12, %rax
	xorq	%r14, %rax
	andq	%rbx, %rax
	movq	%r12, %r11
	andq	%r14, %r11
	xorq	%r11, %rax
	addq	%rax, %rcx
	rorx	$28, %r12, %rax
	rorx	$34, %r12, %r11
	xorq	%r11, %rax
	rorx	$39, %r12, %r11
	xorq	%r11, %rax
	movq	%rcx, %rbp
	addq	%rax, %rbp
	movq	112(%rsp), %rax
	leaq	glob_data + 0(%rip), %rcx
	movq	48(%rcx,%rdx,8), %rcx
	addq	%rax, %rcx
	addq	%rsi, %rcx
	movq	%r9, %rax
	xorq	%r8, %rax
	andq	%r10, %rax
	xorq	%r8, %rax
	addq	%rax, %rcx
	rorx	$14, %r10, %rax
	rorx	$18, %r10, %r11
	xorq	%r11, %rax
	rorx	$41, %r10, %r11
	xorq	%r11, %rax
	addq	%rax, %rcx
	movq	%rbx, %rsi
	addq	%rcx, %rsi
	movq	%rbp, %rax
	xorq	%r12, %rax
	andq	%r14, %rax
	movq	%rbp, %r11
	andq	%r12, %r11
	xorq	%r11, %rax
	addq	%rax, %rcx
	rorx	$28, %rbp, %rax
	rorx	$34, %rbp, %r11
	xorq	%r11, %rax
	rorx	$39, %rbp, %r11
	xorq	%r11, %rax
	movq	%rcx, %r13
	addq	%rax, %r13
	movq	120(%rsp), %rax
	leaq	glob_data + 0(%rip), %rcx
	movq	56(%rcx,%rdx,8), %rcx
	addq	%rax, %rcx
	addq	%r8, %rcx
	movq	%r10, %rax
	xorq	%r9, %rax
	andq	%rsi, %rax
	xorq	%r9, %rax
	addq	%rax, %rcx
	rorx	$14, %rsi, %rax
	rorx	$18, %rsi, %r11
	xorq	%r11, %rax
	rorx	$41, %rsi, %r11
	xorq	%r11, %rax
	movq	%rcx, %r8
	addq	%rax, %r8
	movq	%r14, %rcx
	addq	%r8, %rcx
	movq	%r13, %rax
	xorq	%rbp, %rax
	andq	%r12, %rax
	movq	%r13, %r11
	andq	%rbp, %r11
	xorq	%r11, %rax
	addq	%rax, %r8
	rorx	$28, %r13, %r11
	rorx	$34, %r13, %rax
	xorq	%rax, %r11
	rorx	$39, %r13, %rax
	xorq	%rax, %r11
	movq	%r8, %rax
	addq	%r11, %rax
	movq	128(%rsp), %r11
	leaq	glob_data + 0(%rip), %r8
	movq	64(%r8,%rdx,8), %r8
	addq	%r11, %r8
	addq	%r9, %r8
	movq	%rsi, %r9
	xorq	%r10, %r9
	andq	%rcx, %r9
	xorq	%r10, %r9
	addq	%r9, %r8
	rorx	$14, %rcx, %r9
	rorx	$18, %rcx, %r11
	xorq	%r11, %r9
	rorx	$41, %rcx, %r11
	xorq	%r11, %r9
	addq	%r9, %r8
	movq	%r12, %r11
	addq	%r8, %r11
	movq	%rax, %r9
	xorq	%r13, %r9
	andq	%rbp, %r9
	movq	%rax, %rbx
	andq	%r13, %rbx
	xorq	%rbx, %r9
	addq	%r9, %r8
	rorx	$28, %rax, %r9
	rorx	$34, %rax, %rbx
	xorq	%rbx, %r9
	rorx	$39, %rax, %rbx
	xorq	%rbx, %r9
	movq	%r8, %rbx
	addq	%r9, %rbx
	movq	136(%rsp), %r9
	leaq	glob_data + 0(%rip), %r8
	movq	72(%r8,%rdx,8), %r8
	addq	%r9, %r8
	addq	%r10, %r8
	movq	%rcx, %r9
	xorq	%rsi, %r9
	andq	%r11, %r9
	xorq	%rsi, %r9
	addq	%r9, %r8
	rorx	$14, %r11, %r9
	rorx	$18, %r11, %r10
	xorq	%r10, %r9
	rorx	$41, %r11, %r10
	xorq	%r10, %r9
	addq	%r9, %r8
	addq	%r8, %rbp
	movq	%rbx, %r9
	xorq	%rax, %r9
	andq	%r13, %r9
	movq	%rbx, %r10
	andq	%rax, %r10
	xorq	%r10, %r9
	addq	%r9, %r8
	rorx	$28, %rbx, %r9
	rorx	$34, %rbx, %r10
	xorq	%r10, %r9
	rorx	$39, %rbx, %r10
	xorq	%r10, %r9
	movq	%r8, %r12
	addq	%r9, %r12
	movq	144(%rsp), %r9
	leaq	glob_data + 0(%rip), %r8
	movq	80(%r8,%rdx,8), %r8
	addq	%r9, %r8
	addq	%rsi, %r8
	movq	%r11, %r9
	xorq	%rcx, %r9
	andq	%rbp, %r9
	xorq	%rcx, %r9
	addq	%r9, %r8
	rorx	$14, %rbp, %r9
	rorx	$18, %rbp, %r10
	xorq	%r10, %r9
	rorx	$41, %rbp, %r10
	xorq	%r10, %r9
	addq	%r9, %r8
	movq	%r13, %rsi
	addq	%r8, %rsi
	movq	%r12, %r9
	xorq	%rbx, %r9
	andq	%rax, %r9
	movq	%r12, %r10
	andq	%rbx, %r10
	xorq	%r10, %r9
	addq	%r9, %r8
	rorx	$28, %r12, %r9
	rorx	$34, %r12, %r10
	xorq	%r10, %r9
	rorx	$39, %r12, %r10
	xorq	%r10, %r9
	addq	%r9, %r8
	movq	152(%rsp), %r9
	leaq	glob_data + 0(%rip), %r10
	movq	88(%r10,%rdx,8), %r10
	addq	%r9, %r10
	addq	%rcx, %r10
	movq	%rbp, %rcx
	xorq	%r11, %rcx
	andq	%rsi, %rcx
	xorq	%r11, %rcx
	addq	%rcx, %r10
	rorx	$14, %rsi, %rcx
	rorx	$18, %rsi, %r9
	xorq	%r9, %rcx
	rorx	$41, %rsi, %r9
	xorq	%r9, %rcx
	addq	%rcx, %r10
	movq	%rax, %r9
	addq	%r10, %r9
	movq	%r8, %rax
	xorq	%r12, %rax
	andq	%rbx, %rax
	movq	%r8, %rcx
	andq	%r12, %rcx
	xorq	%rcx, %rax
	addq	%rax, %r10
	rorx	$28, %r8, %rax
	rorx	$34, %r8, %rcx
	xorq	%rcx, %rax
	rorx	$39, %r8, %rcx
	xorq	%rcx, %rax
	addq	%rax, %r10
	movq	160(%rsp), %rax
	leaq	glob_data + 0(%rip), %rcx
	movq	96(%rcx,%rdx,8), %rcx
	addq	%rax, %rcx
	addq	%r11, %rcx
	movq	%rsi, %rax
	xorq	%rbp, %rax
	andq	%r9, %rax
	xorq	%rbp, %rax
	addq	%rax, %rcx
	rorx	$14, %r9, %rax
	rorx	$18, %r9, %r11
	xorq	%r11, %rax
	rorx	$41, %r9, %r11
	xorq	%r11, %rax
	movq	%rcx, %r11
	addq	%rax, %r11
	movq	%rbx, %rcx
	addq	%r11, %rcx
	movq	%r10, %rax
	xorq	%r8, %rax
	andq	%r12, %rax
	movq	%r10, %rbx
	andq	%r8, %rbx
	xorq	%rbx, %rax
	addq	%rax, %r11
	rorx	$28, %r10, %rbx
	rorx	$34, %r10, %rax
	xorq	%rax, %rbx
	rorx	$39, %r10, %rax
	xorq	%rax, %rbx
	movq	%r11, %rax
	addq	%rbx, %rax
	movq	168(%rsp), %r11
	leaq	glob_data + 0(%rip), %rbx
	movq	104(%rbx,%rdx,8), %rbx
	addq	%r11, %rbx
	addq	%rbp, %rbx
	movq	%r9, %r11
	xorq	%rsi, %r11
	andq	%rcx, %r11
	xorq	%rsi, %r11
	addq	%r11, %rbx
	rorx	$14, %rcx, %r11
	rorx	$18, %rcx, %rbp
	xorq	%rbp, %r11
	rorx	$41, %rcx, %rbp
	xorq	%rbp, %r11
	addq	%r11, %rbx
	movq	%r12, %rbp
	addq	%rbx, %rbp
	movq	%rax, %r11
	xorq	%r10, %r11
	andq	%r8, %r11
	movq	%rax, %r12
	andq	%r10, %r12
	xorq	%r12, %r11
	addq	%r11, %rbx
	rorx	$28, %rax, %r12
	rorx	$34, %rax, %r11
	xorq	%r11, %r12
	rorx	$39, %rax, %r11
	xorq	%r11, %r12
	movq	%rbx, %r11
	addq	%r12, %r11
	movq	176(%rsp), %rbx
	leaq	glob_data + 0(%rip), %r12
	movq	112(%r12,%rdx,8), %r12
	addq	%rbx, %r12
	addq	%rsi, %r12
	movq	%rcx, %rsi
	xorq	%r9, %rsi
	andq	%rbp, %rsi
	xorq	%r9, %rsi
	addq	%rsi, %r12
	rorx	$14, %rbp, %rsi
	rorx	$18, %rbp, %rbx
	xorq	%rbx, %rsi
	rorx	$41, %rbp, %rbx
	xorq	%rbx, %rsi
	addq	%rsi, %r12
	movq	%r8, %rbx
	addq	%r12, %rbx
	movq	%r11, %rsi
	xorq	%rax, %rsi
	andq	%r10, %rsi
	movq	%r11, %r8
	andq	%rax, %r8
	xorq	%r8, %rsi
	addq	%rsi, %r12
	rorx	$28, %r11, %r8
	rorx	$34, %r11, %rsi
	xorq	%rsi, %r8
	rorx	$39, %r11, %rsi
	xorq	%rsi, %r8
	movq	%r12, %rsi
	addq	%r8, %rsi
	movq	184(%rsp), %r8
	leaq	glob_data + 0(%rip), %r12
	movq	120(%r12,%rdx,8), %r12
	addq	%r8, %r12
	addq	%r9, %r12
	movq	%rbp, %r9
	xorq	%rcx, %r9
	andq	%rbx, %r9
	xorq	%rcx, %r9
	addq	%r9, %r12
	rorx	$14, %rbx, %r8
	rorx	$18, %rbx, %r9
	xorq	%r9, %r8
	rorx	$41, %rbx, %r9
	xorq	%r9, %r8
	addq	%r8, %r12
	movq	%r10, %r9
	addq	%r12, %r9
	movq	%rsi, %r10
	xorq	%r11, %r10
	andq	%rax, %r10
	movq	%rsi, %r8
	andq	%r11, %r8
	xorq	%r8, %r10
	addq	%r10, %r12
	rorx	$28, %rsi, %r10
	rorx	$34, %rsi, %r8
	xorq	%r8, %r10
	rorx	$39, %rsi, %r8
	xorq	%r8, %r10
	movq	%r12, %r8
	addq	%r10, %r8
	addq	$16, %rdx
	cmpq	$64, %rdx
	jbe 	Lhg_avx2_sha512_x1$2
	addq	(%rsp), %r8
	bswapq	%r8
	movq	%r8, (%rdi)
	addq	8(%rsp), %rsi
	bswapq	%rsi
	movq	%rsi, 8(%rdi)
	addq	16(%rsp), %r11
	bswapq	%r11
	movq	%r11, 16(%rdi)
	addq	24(%rsp), %rax
	bswapq	%rax
	movq	%rax, 24(%rdi)
	addq	32(%rsp), %r9
	bswapq	%r9
	movq	%r9, 32(%rdi)
	addq	40(%rsp), %rbx
	bswapq	%rbx
	movq	%rbx, 40(%rdi)
	addq	48(%rsp), %rbp
	bswapq	%rbp
	movq	%rbp, 48(%rdi)
	addq	56(%rsp), %rcx
	bswapq	%rcx
	movq	%rcx, 56(%rdi)
	movq	$0, %rax
	movq	$0, %rcx
	movq	$0, %rdx
	movq	$0, %rsi
	movq	$0, %rdi
	movq	$0, %r8
	movq	$0, %r9
	movq	$0, %r10
	movq	$0, %r11
	orq 	%rcx, %rax
	orq 	%rdx, %rax
	orq 	%rsi, %rax
	orq 	%rdi, %rax
	orq 	%r8, %rax
	orq 	%r9, %rax
	orq 	%r10, %rax
	orq 	%r11, %rax
	movq	192(%rsp), %r14
	movq	200(%rsp), %r13
	movq	208(%rsp), %r12
	movq	216(%rsp), %rbp
	movq	224(%rsp), %rbx
	movq	232(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$240, %rsp
	movq	$0, 232(%rsp)
	movq	$0, 224(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 8(%rsp)
	movq	$0, (%rsp)
	movq	%rsi, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$SHA512_K:
	.byte	 34, 174,  40, 215, 152,  47, 138,  66, 205, 101, 239,  35, 145,  68,  55, 113
	.byte	 47,  59,  77, 236, 207, 251, 192, 181, 188, 219, 137, 129, 165, 219, 181, 233
	.byte	 56, 181,  72, 243,  91, 194,  86,  57,  25, 208,   5, 182, 241,  17, 241,  89
	.byte	155,  79,  25, 175, 164, 130,  63, 146,  24, 129, 109, 218, 213,  94,  28, 171
	.byte	 66,   2,   3, 163, 152, 170,   7, 216, 190, 111, 112,  69,   1,  91, 131,  18
	.byte	140, 178, 228,  78, 190, 133,  49,  36, 226, 180, 255, 213, 195, 125,  12,  85
	.byte	111, 137, 123, 242, 116,  93, 190, 114, 177, 150,  22,  59, 254, 177, 222, 128
	.byte	 53,  18, 199,  37, 167,   6, 220, 155, 148,  38, 105, 207, 116, 241, 155, 193
	.byte	210,  74, 241, 158, 193, 105, 155, 228, 227,  37,  79,  56, 134,  71, 190, 239
	.byte	181, 213, 140, 139, 198, 157, 193,  15, 101, 156, 172, 119, 204, 161,  12,  36
	.byte	117,   2,  43,  89, 111,  44, 233,  45, 131, 228, 166, 110, 170, 132, 116,  74
	.byte	212, 251,  65, 189, 220, 169, 176,  92, 181,  83,  17, 131, 218, 136, 249, 118
	.byte	171, 223, 102, 238,  82,  81,  62, 152,  16,  50, 180,  45, 109, 198,  49, 168
	.byte	 63,  33, 251, 152, 200,  39,   3, 176, 228,  14, 239, 190, 199, 127,  89, 191
	.byte	194, 143, 168,  61, 243,  11, 224, 198,  37, 167,  10, 147,  71, 145, 167, 213
	.byte	111, 130,   3, 224,  81,  99, 202,   6, 112, 110,  14,  10, 103,  41,  41,  20
	.byte	252,  47, 210,  70, 133,  10, 183,  39,  38, 201,  38,  92,  56,  33,  27,  46
	.byte	237,  42, 196,  90, 252, 109,  44,  77, 223, 179, 149, 157,  19,  13,  56,  83
	.byte	222,  99, 175, 139,  84, 115,  10, 101, 168, 178, 119,  60, 187,  10, 106, 118
	.byte	230, 174, 237,  71,  46, 201, 194, 129,  59,  53, 130,  20, 133,  44, 114, 146
	.byte	100,   3, 241,  76, 161, 232, 191, 162,   1,  48,  66, 188,  75, 102,  26, 168
	.byte	145, 151, 248, 208, 112, 139,  75, 194,  48, 190,  84,   6, 163,  81, 108, 199
	.byte	 24,  82, 239, 214,  25, 232, 146, 209,  16, 169, 101,  85,  36,   6, 153, 214
	.byte	 42,  32, 113,  87, 133,  53,  14, 244, 184, 209, 187,  50, 112, 160, 106,  16
	.byte	200, 208, 210, 184,  22, 193, 164,  25,  83, 171,  65,  81,   8, 108,  55,  30
	.byte	153, 235, 142, 223,  76, 119,  72,  39, 168,  72, 155, 225, 181, 188, 176,  52
	.byte	 99,  90, 201, 197, 179,  12,  28,  57, 203, 138,  65, 227,  74, 170, 216,  78
	.byte	115, 227,  99, 119,  79, 202, 156,  91, 163, 184, 178, 214, 243, 111,  46, 104
	.byte	252, 178, 239,  93, 238, 130, 143, 116,  96,  47,  23,  67, 111,  99, 165, 120
	.byte	114, 171, 240, 161,  20, 120, 200, 132, 236,  57, 100,  26,   8,   2, 199, 140
	.byte	 40,  30,  99,  35, 250, 255, 190, 144, 233, 189, 130, 222, 235, 108,  80, 164
	.byte	 21, 121, 198, 178, 247, 163, 249, 190,  43,  83, 114, 227, 242, 120, 113, 198
	.byte	156,  97,  38, 234, 206,  62,  39, 202,   7, 194, 192,  33, 199, 184, 134, 209
	.byte	 30, 235, 224, 205, 214, 125, 218, 234, 120, 209, 110, 238, 127,  79, 125, 245
	.byte	186, 111,  23, 114, 170, 103, 240,   6, 166, 152, 200, 162, 197, 125,  99,  10
	.byte	174,  13, 249, 190,   4, 152,  63,  17,  27,  71,  28,  19,  53,  11, 113,  27
	.byte	132, 125,   4,  35, 245, 119, 219,  40, 147,  36, 199,  64, 123, 171, 202,  50
	.byte	188, 190, 201,  21,  10, 190, 158,  60,  76,  13,  16, 156, 196, 103,  29,  67
	.byte	182,  66,  62, 203, 190, 212, 197,  76,  42, 126, 101, 252, 156,  41, 127,  89
	.byte	236, 250, 214,  58, 171, 111, 203,  95,  23,  88,  71,  74, 140,  25,  68, 108
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
