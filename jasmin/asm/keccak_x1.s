/* Generated from jasmin/keccak_x1.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_keccak_x1
	.type	hg_avx2_keccak_x1, %function
hg_avx2_keccak_x1:
	movq	%rsp, %rax
	leaq	-448(%rsp), %rsp
	andq	$-8, %rsp
	movq	%r14, 400(%rsp)
	movq	%r13, 408(%rsp)
	movq	%r12, 416(%rsp)
	movq	%rbp, 424(%rsp)
	movq	%rbx, 432(%rsp)
	movq	%rax, 440(%rsp)
	lfence
	movq	$0, %rax
	movq	(%rsi), %rax
	movq	%rax, (%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 8(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 16(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 24(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 32(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 40(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 48(%rsp)
	movq	56(%rsi), %rax
	movq	%rax, 56(%rsp)
	movq	64(%rsi), %rax
	movq	%rax, 64(%rsp)
	movq	72(%rsi), %rax
	movq	%rax, 72(%rsp)
	movq	80(%rsi), %rax
	movq	%rax, 80(%rsp)
	movq	88(%rsi), %rax
	movq	%rax, 88(%rsp)
	movq	96(%rsi), %rax
	movq	%rax, 96(%rsp)
	movq	104(%rsi), %rax
	movq	%rax, 104(%rsp)
	movq	112(%rsi), %rax
	movq	%rax, 112(%rsp)
	movq	120(%rsi), %rax
	movq	%rax, 120(%rsp)
	movq	128(%rsi), %rax
	movq	%rax, 128(%rsp)
	movq	136(%rsi), %rax
	movq	%rax, 136(%rsp)
	movq	144(%rsi), %rax
	movq	%rax, 144(%rsp)
	movq	152(%rsi), %rax
	movq	%rax, 152(%rsp)
	movq	160(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	168(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	176(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	184(%rsi), %rax
	movq	%rax, 184(%rsp)
	movq	192(%rsi), %rax
	movq	%rax, 192(%rsp)
	movq	$0, %rax
Lhg_avx2_keccak_x1$1:
	movq	(%rsp), %r9
	movq	8(%rsp), %r8
	movq	16(%rsp), %r10
	movq	24(%rsp), %r11
	movq	32(%rsp), %rbx
	xorq	40(%rsp), %r9
	xorq	48(%rsp), %r8
	xorq	56(%rsp), %r10
	xorq	64(%rsp), %r11
	xorq	72(%rsp), %rbx
	xorq	80(%rsp), %r9
	xorq	88(%rsp), %r8
	xorq	96(%rsp), %r10
	xorq	104(%rsp), %r11
	xorq	112(%rsp), %rbx
	xorq	120(%rsp), %r9
	xorq	128(%rsp), %r8
	xorq	136(%rsp), %r10
	xorq	144(%rsp), %r11
	xorq	152(%rsp), %rbx
	xorq	160(%rsp), %r9
	xorq	168(%rsp), %r8
	xorq	176(%rsp), %r10
	xorq	184(%rsp), %r11
	xorq	192(%rsp), %rbx
	rorx	$63, %r8, %rcx
	xorq	%rbx, %rcx
	rorx	$63, %r10, %rdx
	xorq	%r9, %rdx
	rorx	$63, %r11, %rsi
	xorq	%r8, %rsi
	rorx	$63, %rbx, %r8
	xorq	%r10, %r8
	rorx	$63, %r9, %r9
	xorq	%r11, %r9
	movq	(%rsp), %r10
	xorq	%rcx, %r10
	movq	48(%rsp), %r11
	xorq	%rdx, %r11
	rorx	$20, %r11, %r11
	movq	96(%rsp), %rbx
	xorq	%rsi, %rbx
	rorx	$21, %rbx, %rbx
	movq	144(%rsp), %rbp
	xorq	%r8, %rbp
	rorx	$43, %rbp, %rbp
	movq	192(%rsp), %r12
	xorq	%r9, %r12
	rorx	$50, %r12, %r12
	andnq	%rbx, %r11, %r13
	xorq	%r10, %r13
	leaq	glob_data + 0(%rip), %r14
	movq	(%r14,%rax,8), %r14
	xorq	%r14, %r13
	movq	%r13, 200(%rsp)
	andnq	%rbp, %rbx, %r13
	xorq	%r11, %r13
	movq	%r13, 208(%rsp)
	andnq	%r12, %rbp, %r13
	xorq	%rbx, %r13
	movq	%r13, 216(%rsp)
	andnq	%r10, %r12, %r13
	xorq	%rbp, %r13
	movq	%r13, 224(%rsp)
	andnq	%r11, %r10, %r10
	xorq	%r12, %r10
	movq	%r10, 232(%rsp)
	movq	24(%rsp), %r10
	xorq	%r8, %r10
	rorx	$36, %r10, %r10
	movq	72(%rsp), %r11
	xorq	%r9, %r11
	rorx	$44, %r11, %r11
	movq	80(%rsp), %rbx
	xorq	%rcx, %rbx
	rorx	$61, %rbx, %rbx
	movq	128(%rsp), %rbp
	xorq	%rdx, %rbp
	rorx	$19, %rbp, %rbp
	movq	176(%rsp), %r12
	xorq	%rsi, %r12
	rorx	$3, %r12, %r12
	andnq	%rbx, %r11, %r13
	xorq	%r10, %r13
	movq	%r13, 240(%rsp)
	andnq	%rbp, %rbx, %r13
	xorq	%r11, %r13
	movq	%r13, 248(%rsp)
	andnq	%r12, %rbp, %r13
	xorq	%rbx, %r13
	movq	%r13, 256(%rsp)
	andnq	%r10, %r12, %r13
	xorq	%rbp, %r13
	movq	%r13, 264(%rsp)
	andnq	%r11, %r10, %r10
	xorq	%r12, %r10
	movq	%r10, 272(%rsp)
	movq	8(%rsp), %r10
	xorq	%rdx, %r10
	rorx	$63, %r10, %r10
	movq	56(%rsp), %r11
	xorq	%rsi, %r11
	rorx	$58, %r11, %r11
	movq	104(%rsp), %rbx
	xorq	%r8, %rbx
	rorx	$39, %rbx, %rbx
	movq	152(%rsp), %rbp
	xorq	%r9, %rbp
	rorx	$56, %rbp, %rbp
	movq	160(%rsp), %r12
	xorq	%rcx, %r12
	rorx	$46, %r12, %r12
	andnq	%rbx, %r11, %r13
	xorq	%r10, %r13
	movq	%r13, 280(%rsp)
	andnq	%rbp, %rbx, %r13
	xorq	%r11, %r13
	movq	%r13, 288(%rsp)
	andnq	%r12, %rbp, %r13
	xorq	%rbx, %r13
	movq	%r13, 296(%rsp)
	andnq	%r10, %r12, %r13
	xorq	%rbp, %r13
	movq	%r13, 304(%rsp)
	andnq	%r11, %r10, %r10
	xorq	%r12, %r10
	movq	%r10, 312(%rsp)
	movq	32(%rsp), %r10
	xorq	%r9, %r10
	rorx	$37, %r10, %r10
	movq	40(%rsp), %r11
	xorq	%rcx, %r11
	rorx	$28, %r11, %r11
	movq	88(%rsp), %rbx
	xorq	%rdx, %rbx
	rorx	$54, %rbx, %rbx
	movq	136(%rsp), %rbp
	xorq	%rsi, %rbp
	rorx	$49, %rbp, %rbp
	movq	184(%rsp), %r12
	xorq	%r8, %r12
	rorx	$8, %r12, %r12
	andnq	%rbx, %r11, %r13
	xorq	%r10, %r13
	movq	%r13, 320(%rsp)
	andnq	%rbp, %rbx, %r13
	xorq	%r11, %r13
	movq	%r13, 328(%rsp)
	andnq	%r12, %rbp, %r13
	xorq	%rbx, %r13
	movq	%r13, 336(%rsp)
	andnq	%r10, %r12, %r13
	xorq	%rbp, %r13
	movq	%r13, 344(%rsp)
	andnq	%r11, %r10, %r10
	xorq	%r12, %r10
	movq	%r10, 352(%rsp)
	movq	16(%rsp), %r10
	xorq	%rsi, %r10
	rorx	$2, %r10, %rsi
	movq	64(%rsp), %r10
	xorq	%r8, %r10
	rorx	$9, %r10, %r8
	movq	112(%rsp), %r10
	xorq	%r9, %r10
	rorx	$25, %r10, %r9
	movq	120(%rsp), %r10
	xorq	%rcx, %r10
	rorx	$23, %r10, %r11
	movq	168(%rsp), %r10
	xorq	%rdx, %r10
	rorx	$62, %r10, %rcx
	andnq	%r9, %r8, %r10
	xorq	%rsi, %r10
	movq	%r10, 360(%rsp)
	andnq	%r11, %r9, %r10
	xorq	%r8, %r10
	movq	%r10, 368(%rsp)
	andnq	%rcx, %r11, %r10
	xorq	%r9, %r10
	movq	%r10, 376(%rsp)
	andnq	%rsi, %rcx, %r10
	xorq	%r11, %r10
	movq	%r10, 384(%rsp)
	andnq	%r8, %rsi, %r10
	xorq	%rcx, %r10
	movq	%r10, 392(%rsp)
	movq	200(%rsp), %r9
	movq	208(%rsp), %r8
	movq	216(%rsp), %r10
	movq	224(%rsp), %r11
	movq	232(%rsp), %rbx
	xorq	240(%rsp), %r9
	xorq	248(%rsp), %r8
	xorq	256(%rsp), %r10
	xorq	264(%rsp), %r11
	xorq	272(%rsp), %rbx
	xorq	280(%rsp), %r9
	xorq	288(%rsp), %r8
	xorq	296(%rsp), %r10
	xorq	304(%rsp), %r11
	xorq	312(%rsp), %rbx
	xorq	320(%rsp), %r9
	xorq	328(%rsp), %r8
	xorq	336(%rsp), %r10
	xorq	344(%rsp), %r11
	xorq	352(%rsp), %rbx
	xorq	360(%rsp), %r9
	xorq	368(%rsp), %r8
	xorq	376(%rsp), %r10
	xorq	384(%rsp), %r11
	xorq	392(%rsp), %rbx
	rorx	$63, %r8, %rcx
	xorq	%rbx, %rcx
	rorx	$63, %r10, %rdx
	xorq	%r9, %rdx
	rorx	$63, %r11, %rsi
	xorq	%r8, %rsi
	rorx	$63, %rbx, %r8
	xorq	%r10, %r8
	rorx	$63, %r9, %r9
	xorq	%r11, %r9
	movq	200(%rsp), %r10
	xorq	%rcx, %r10
	movq	248(%rsp), %r11
	xorq	%rdx, %r11
	rorx	$20, %r11, %r11
	movq	296(%rsp), %rbx
	xorq	%rsi, %rbx
	rorx	$21, %rbx, %rbx
	movq	344(%rsp), %rbp
	xorq	%r8, %rbp
	rorx	$43, %rbp, %rbp
	movq	392(%rsp), %r12
	xorq	%r9, %r12
	rorx	$50, %r12, %r12
	andnq	%rbx, %r11, %r13
	xorq	%r10, %r13
	leaq	glob_data + 0(%rip), %r14
	movq	8(%r14,%rax,8), %r14
	xorq	%r14, %r13
	movq	%r13, (%rsp)
	andnq	%rbp, %rbx, %r13
	xorq	%r11, %r13
	movq	%r13, 8(%rsp)
	andnq	%r12, %rbp, %r13
	xorq	%rbx, %r13
	movq	%r13, 16(%rsp)
	andnq	%r10, %r12, %r13
	xorq	%rbp, %r13
	movq	%r13, 24(%rsp)
	andnq	%r11, %r10, %r10
	xorq	%r12, %r10
	movq	%r10, 32(%rsp)
	movq	224(%rsp), %r10
	xorq	%r8, %r10
	rorx	$36, %r10, %r10
	movq	272(%rsp), %r11
	xorq	%r9, %r11
	rorx	$44, %r11, %r11
	movq	280(%rsp), %rbx
	xorq	%rcx, %rbx
	rorx	$61, %rbx, %rbx
	movq	328(%rsp), %rbp
	xorq	%rdx, %rbp
	rorx	$19, %rbp, %rbp
	movq	376(%rsp), %r12
	xorq	%rsi, %r12
	rorx	$3, %r12, %r12
	andnq	%rbx, %r11, %r13
	xorq	%r10, %r13
	movq	%r13, 40(%rsp)
	andnq	%rbp, %rbx, %r13
	xorq	%r11, %r13
	movq	%r13, 48(%rsp)
	andnq	%r12, %rbp, %r13
	xorq	%rbx, %r13
	movq	%r13, 56(%rsp)
	andnq	%r10, %r12, %r13
	xorq	%rbp, %r13
	movq	%r13, 64(%rsp)
	andnq	%r11, %r10, %r10
	xorq	%r12, %r10
	movq	%r10, 72(%rsp)
	movq	208(%rsp), %r10
	xorq	%rdx, %r10
	rorx	$63, %r10, %r10
	movq	256(%rsp), %r11
	xorq	%rsi, %r11
	rorx	$58, %r11, %r11
	movq	304(%rsp), %rbx
	xorq	%r8, %rbx
	rorx	$39, %rbx, %rbx
	movq	352(%rsp), %rbp
	xorq	%r9, %rbp
	rorx	$56, %rbp, %rbp
	movq	360(%rsp), %r12
	xorq	%rcx, %r12
	rorx	$46, %r12, %r12
	andnq	%rbx, %r11, %r13
	xorq	%r10, %r13
	movq	%r13, 80(%rsp)
	andnq	%rbp, %rbx, %r13
	xorq	%r11, %r13
	movq	%r13, 88(%rsp)
	andnq	%r12, %rbp, %r13
	xorq	%rbx, %r13
	movq	%r13, 96(%rsp)
	andnq	%r10, %r12, %r13
	xorq	%rbp, %r13
	movq	%r13, 104(%rsp)
	andnq	%r11, %r10, %r10
	xorq	%r12, %r10
	movq	%r10, 112(%rsp)
	movq	232(%rsp), %r10
	xorq	%r9, %r10
	rorx	$37, %r10, %r10
	movq	240(%rsp), %r11
	xorq	%rcx, %r11
	rorx	$28, %r11, %r11
	movq	288(%rsp), %rbx
	xorq	%rdx, %rbx
	rorx	$54, %rbx, %rbx
	movq	336(%rsp), %rbp
	xorq	%rsi, %rbp
	rorx	$49, %rbp, %rbp
	movq	384(%rsp), %r12
	xorq	%r8, %r12
	rorx	$8, %r12, %r12
	andnq	%rbx, %r11, %r13
	xorq	%r10, %r13
	movq	%r13, 120(%rsp)
	andnq	%rbp, %rbx, %r13
	xorq	%r11, %r13
	movq	%r13, 128(%rsp)
	andnq	%r12, %rbp, %r13
	xorq	%rbx, %r13
	movq	%r13, 136(%rsp)
	andnq	%r10, %r12, %r13
	xorq	%rbp, %r13
	movq	%r13, 144(%rsp)
	andnq	%r11, %r10, %r10
	xorq	%r12, %r10
	movq	%r10, 152(%rsp)
	movq	216(%rsp), %r10
	xorq	%rsi, %r10
	rorx	$2, %r10, %rsi
	movq	264(%rsp), %r10
	xorq	%r8, %r10
	rorx	$9, %r10, %r11
	movq	312(%rsp), %r10
	xorq	%r9, %r10
	rorx	$25, %r10, %r8
	movq	320(%rsp), %r10
	xorq	%rcx, %r10
	rorx	$23, %r10, %rcx
	movq	368(%rsp), %r10
	xorq	%rdx, %r10
	rorx	$62, %r10, %rdx
	andnq	%r8, %r11, %r10
	xorq	%rsi, %r10
	movq	%r10, 160(%rsp)
	andnq	%rcx, %r8, %r10
	xorq	%r11, %r10
	movq	%r10, 168(%rsp)
	andnq	%rdx, %rcx, %r10
	xorq	%r8, %r10
	movq	%r10, 176(%rsp)
	andnq	%rsi, %rdx, %r10
	xorq	%rcx, %r10
	movq	%r10, 184(%rsp)
	andnq	%r11, %rsi, %r10
	xorq	%rdx, %r10
	movq	%r10, 192(%rsp)
	addq	$2, %rax
	cmpq	$22, %rax
	jbe 	Lhg_avx2_keccak_x1$1
	movq	(%rsp), %rax
	movq	%rax, (%rdi)
	movq	8(%rsp), %rax
	movq	%rax, 8(%rdi)
	movq	16(%rsp), %rax
	movq	%rax, 16(%rdi)
	movq	24(%rsp), %rax
	movq	%rax, 24(%rdi)
	movq	32(%rsp), %rax
	movq	%rax, 32(%rdi)
	movq	40(%rsp), %rax
	movq	%rax, 40(%rdi)
	movq	48(%rsp), %rax
	movq	%rax, 48(%rdi)
	movq	56(%rsp), %rax
	movq	%rax, 56(%rdi)
	movq	64(%rsp), %rax
	movq	%rax, 64(%rdi)
	movq	72(%rsp), %rax
	movq	%rax, 72(%rdi)
	movq	80(%rsp), %rax
	movq	%rax, 80(%rdi)
	movq	88(%rsp), %rax
	movq	%rax, 88(%rdi)
	movq	96(%rsp), %rax
	movq	%rax, 96(%rdi)
	movq	104(%rsp), %rax
	movq	%rax, 104(%rdi)
	movq	112(%rsp), %rax
	movq	%rax, 112(%rdi)
	movq	120(%rsp), %rax
	movq	%rax, 120(%rdi)
	movq	128(%rsp), %rax
	movq	%rax, 128(%rdi)
	movq	136(%rsp), %rax
	movq	%rax, 136(%rdi)
	movq	144(%rsp), %rax
	movq	%rax, 144(%rdi)
	movq	152(%rsp), %rax
	movq	%rax, 152(%rdi)
	movq	160(%rsp), %rax
	movq	%rax, 160(%rdi)
	movq	168(%rsp), %rax
	movq	%rax, 168(%rdi)
	movq	176(%rsp), %rax
	movq	%rax, 176(%rdi)
	movq	184(%rsp), %rax
	movq	%rax, 184(%rdi)
	movq	192(%rsp), %rax
	movq	%rax, 192(%rdi)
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
	movq	400(%rsp), %r14
	movq	408(%rsp), %r13
	movq	416(%rsp), %r12
	movq	424(%rsp), %rbp
	movq	432(%rsp), %rbx
	movq	440(%rsp), %rsp
	movq	%rsp, %rsi
	andq	$-8, %rsp
	subq	$448, %rsp
	movq	$0, 440(%rsp)
	movq	$0, 432(%rsp)
	movq	$0, 424(%rsp)
	movq	$0, 416(%rsp)
	movq	$0, 408(%rsp)
	movq	$0, 400(%rsp)
	movq	$0, 392(%rsp)
	movq	$0, 384(%rsp)
	movq	$0, 376(%rsp)
	movq	$0, 368(%rsp)
	movq	$0, 360(%rsp)
	movq	$0, 352(%rsp)
	movq	$0, 344(%rsp)
	movq	$0, 336(%rsp)
	movq	$0, 328(%rsp)
	movq	$0, 320(%rsp)
	movq	$0, 312(%rsp)
	movq	$0, 304(%rsp)
	movq	$0, 296(%rsp)
	movq	$0, 288(%rsp)
	movq	$0, 280(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 264(%rsp)
	movq	$0, 256(%rsp)
	movq	$0, 248(%rsp)
	movq	$0, 240(%rsp)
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
G$KECCAK_RC:
	.byte	  1,   0,   0,   0,   0,   0,   0,   0, 130, 128,   0,   0,   0,   0,   0,   0
	.byte	138, 128,   0,   0,   0,   0,   0, 128,   0, 128,   0, 128,   0,   0,   0, 128
	.byte	139, 128,   0,   0,   0,   0,   0,   0,   1,   0,   0, 128,   0,   0,   0,   0
	.byte	129, 128,   0, 128,   0,   0,   0, 128,   9, 128,   0,   0,   0,   0,   0, 128
	.byte	138,   0,   0,   0,   0,   0,   0,   0, 136,   0,   0,   0,   0,   0,   0,   0
	.byte	  9, 128,   0, 128,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0,   0
	.byte	139, 128,   0, 128,   0,   0,   0,   0, 139,   0,   0,   0,   0,   0,   0, 128
	.byte	137, 128,   0,   0,   0,   0,   0, 128,   3, 128,   0,   0,   0,   0,   0, 128
	.byte	  2, 128,   0,   0,   0,   0,   0, 128, 128,   0,   0,   0,   0,   0,   0, 128
	.byte	 10, 128,   0,   0,   0,   0,   0,   0,  10,   0,   0, 128,   0,   0,   0, 128
	.byte	129, 128,   0, 128,   0,   0,   0, 128, 128, 128,   0,   0,   0,   0,   0, 128
	.byte	  1,   0,   0, 128,   0,   0,   0,   0,   8, 128,   0, 128,   0,   0,   0, 128
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
