/* Generated from jasmin/chacha20_blocks21_x8.jazz by jasminc 2026.03.2 through `make asm`. Do not edit. */
	.att_syntax
	.text
	.p2align	5
	.global	hg_avx2_chacha20_blocks21_x8
	.type	hg_avx2_chacha20_blocks21_x8, %function
hg_avx2_chacha20_blocks21_x8:
	movq	%rsp, %r10
	leaq	-2656(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	vmovdqu	glob_data + 32(%rip), %ymm0
	vmovdqu	glob_data + 0(%rip), %ymm1
	vmovdqu	glob_data + 96(%rip), %ymm5
	vmovdqu	%ymm5, (%rsp)
	vmovdqu	glob_data + 128(%rip), %ymm5
	vmovdqu	%ymm5, 32(%rsp)
	vmovdqu	%ymm5, 2176(%rsp)
	vmovdqu	glob_data + 160(%rip), %ymm5
	vmovdqu	%ymm5, 64(%rsp)
	vmovdqu	%ymm5, 2208(%rsp)
	vmovdqu	glob_data + 192(%rip), %ymm5
	vmovdqu	%ymm5, 96(%rsp)
	vmovdqu	%ymm5, 2240(%rsp)
	vmovdqu	(%rsi), %ymm5
	vmovdqu	%ymm5, 128(%rsp)
	vmovdqu	32(%rsi), %ymm5
	vmovdqu	%ymm5, 160(%rsp)
	vmovdqu	%ymm5, 2304(%rsp)
	vmovdqu	64(%rsi), %ymm5
	vmovdqu	%ymm5, 192(%rsp)
	vmovdqu	%ymm5, 2336(%rsp)
	vmovdqu	96(%rsi), %ymm5
	vmovdqu	%ymm5, 224(%rsp)
	vmovdqu	%ymm5, 2368(%rsp)
	vmovdqu	128(%rsi), %ymm5
	vmovdqu	%ymm5, 256(%rsp)
	vmovdqu	160(%rsi), %ymm5
	vmovdqu	%ymm5, 288(%rsp)
	vmovdqu	%ymm5, 2432(%rsp)
	vmovdqu	192(%rsi), %ymm5
	vmovdqu	%ymm5, 320(%rsp)
	vmovdqu	%ymm5, 2464(%rsp)
	vmovdqu	224(%rsi), %ymm5
	vmovdqu	%ymm5, 352(%rsp)
	vmovdqu	%ymm5, 2496(%rsp)
	vmovdqu	256(%rsi), %ymm5
	vmovdqu	%ymm5, 384(%rsp)
	vmovdqu	288(%rsi), %ymm5
	vmovdqu	%ymm5, 416(%rsp)
	vmovdqu	%ymm5, 2560(%rsp)
	vmovdqu	320(%rsi), %ymm5
	vmovdqu	%ymm5, 448(%rsp)
	vmovdqu	%ymm5, 2592(%rsp)
	vmovdqu	352(%rsi), %ymm5
	vmovdqu	%ymm5, 480(%rsp)
	vmovdqu	%ymm5, 2624(%rsp)
	vmovdqu	2304(%rsp), %ymm5
	vmovdqu	2336(%rsp), %ymm6
	vmovdqu	2368(%rsp), %ymm7
	vpaddd	2176(%rsp), %ymm5, %ymm8
	vpaddd	2208(%rsp), %ymm6, %ymm9
	vpaddd	2240(%rsp), %ymm7, %ymm10
	vpxor	2560(%rsp), %ymm8, %ymm11
	vpxor	2592(%rsp), %ymm9, %ymm12
	vpxor	2624(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	2432(%rsp), %ymm11, %ymm2
	vpaddd	2464(%rsp), %ymm12, %ymm3
	vpaddd	2496(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 2176(%rsp)
	vmovdqu	%ymm5, 2304(%rsp)
	vmovdqu	%ymm2, 2432(%rsp)
	vmovdqu	%ymm11, 2560(%rsp)
	vmovdqu	%ymm9, 2208(%rsp)
	vmovdqu	%ymm6, 2336(%rsp)
	vmovdqu	%ymm3, 2464(%rsp)
	vmovdqu	%ymm12, 2592(%rsp)
	vmovdqu	%ymm10, 2240(%rsp)
	vmovdqu	%ymm7, 2368(%rsp)
	vmovdqu	%ymm4, 2496(%rsp)
	vmovdqu	%ymm13, 2624(%rsp)
	movq	$0, %rax
Lhg_avx2_chacha20_blocks21_x8$1:
	vmovdqu	384(%rsp), %ymm5
	vmovdqu	%ymm5, 992(%rsp)
	vmovdqu	%ymm5, 512(%rsp)
	vpaddd	glob_data + 64(%rip), %ymm5, %ymm5
	vmovdqu	%ymm5, 1504(%rsp)
	vmovdqu	%ymm5, 544(%rsp)
	vpaddd	glob_data + 64(%rip), %ymm5, %ymm5
	vmovdqu	%ymm5, 2016(%rsp)
	vmovdqu	%ymm5, 576(%rsp)
	vpaddd	glob_data + 64(%rip), %ymm5, %ymm5
	vmovdqu	%ymm5, 384(%rsp)
	vmovdqu	(%rsp), %ymm5
	vmovdqu	%ymm5, 608(%rsp)
	vmovdqu	%ymm5, 1120(%rsp)
	vmovdqu	%ymm5, 1632(%rsp)
	vmovdqu	128(%rsp), %ymm5
	vmovdqu	%ymm5, 736(%rsp)
	vmovdqu	%ymm5, 1248(%rsp)
	vmovdqu	%ymm5, 1760(%rsp)
	vmovdqu	256(%rsp), %ymm5
	vmovdqu	%ymm5, 864(%rsp)
	vmovdqu	%ymm5, 1376(%rsp)
	vmovdqu	%ymm5, 1888(%rsp)
	vmovdqu	736(%rsp), %ymm5
	vmovdqu	1248(%rsp), %ymm6
	vmovdqu	1760(%rsp), %ymm7
	vpaddd	608(%rsp), %ymm5, %ymm8
	vpaddd	1120(%rsp), %ymm6, %ymm9
	vpaddd	1632(%rsp), %ymm7, %ymm10
	vpxor	992(%rsp), %ymm8, %ymm11
	vpxor	1504(%rsp), %ymm9, %ymm12
	vpxor	2016(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	864(%rsp), %ymm11, %ymm2
	vpaddd	1376(%rsp), %ymm12, %ymm3
	vpaddd	1888(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 608(%rsp)
	vmovdqu	%ymm5, 736(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm11, 992(%rsp)
	vmovdqu	%ymm9, 1120(%rsp)
	vmovdqu	%ymm6, 1248(%rsp)
	vmovdqu	%ymm3, 1376(%rsp)
	vmovdqu	%ymm12, 1504(%rsp)
	vmovdqu	%ymm10, 1632(%rsp)
	vmovdqu	%ymm7, 1760(%rsp)
	vmovdqu	%ymm4, 1888(%rsp)
	vmovdqu	%ymm13, 2016(%rsp)
	vmovdqu	2304(%rsp), %ymm5
	vmovdqu	2336(%rsp), %ymm6
	vmovdqu	2368(%rsp), %ymm7
	vpaddd	608(%rsp), %ymm5, %ymm8
	vpaddd	2176(%rsp), %ymm6, %ymm9
	vpaddd	2208(%rsp), %ymm7, %ymm10
	vpxor	2624(%rsp), %ymm8, %ymm11
	vpxor	992(%rsp), %ymm9, %ymm12
	vpxor	2560(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	2464(%rsp), %ymm11, %ymm2
	vpaddd	2496(%rsp), %ymm12, %ymm3
	vpaddd	864(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 608(%rsp)
	vmovdqu	%ymm5, 768(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm11, 1088(%rsp)
	vmovdqu	%ymm9, 640(%rsp)
	vmovdqu	%ymm6, 800(%rsp)
	vmovdqu	%ymm3, 960(%rsp)
	vmovdqu	%ymm12, 992(%rsp)
	vmovdqu	%ymm10, 672(%rsp)
	vmovdqu	%ymm7, 832(%rsp)
	vmovdqu	%ymm4, 864(%rsp)
	vmovdqu	%ymm13, 1024(%rsp)
	vmovdqu	736(%rsp), %ymm5
	vmovdqu	2304(%rsp), %ymm6
	vmovdqu	2336(%rsp), %ymm7
	vpaddd	2240(%rsp), %ymm5, %ymm8
	vpaddd	1120(%rsp), %ymm6, %ymm9
	vpaddd	2176(%rsp), %ymm7, %ymm10
	vpxor	2592(%rsp), %ymm8, %ymm11
	vpxor	2624(%rsp), %ymm9, %ymm12
	vpxor	1504(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	2432(%rsp), %ymm11, %ymm2
	vpaddd	2464(%rsp), %ymm12, %ymm3
	vpaddd	2496(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 704(%rsp)
	vmovdqu	%ymm5, 736(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm11, 1056(%rsp)
	vmovdqu	%ymm9, 1120(%rsp)
	vmovdqu	%ymm6, 1280(%rsp)
	vmovdqu	%ymm3, 1440(%rsp)
	vmovdqu	%ymm12, 1600(%rsp)
	vmovdqu	%ymm10, 1152(%rsp)
	vmovdqu	%ymm7, 1312(%rsp)
	vmovdqu	%ymm4, 1472(%rsp)
	vmovdqu	%ymm13, 1504(%rsp)
	vmovdqu	2368(%rsp), %ymm5
	vmovdqu	1248(%rsp), %ymm6
	vmovdqu	2304(%rsp), %ymm7
	vpaddd	2208(%rsp), %ymm5, %ymm8
	vpaddd	2240(%rsp), %ymm6, %ymm9
	vpaddd	1632(%rsp), %ymm7, %ymm10
	vpxor	2560(%rsp), %ymm8, %ymm11
	vpxor	2592(%rsp), %ymm9, %ymm12
	vpxor	2624(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	1376(%rsp), %ymm11, %ymm2
	vpaddd	2432(%rsp), %ymm12, %ymm3
	vpaddd	2464(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 1184(%rsp)
	vmovdqu	%ymm5, 1344(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm11, 1536(%rsp)
	vmovdqu	%ymm9, 1216(%rsp)
	vmovdqu	%ymm6, 1248(%rsp)
	vmovdqu	%ymm3, 1408(%rsp)
	vmovdqu	%ymm12, 1568(%rsp)
	vmovdqu	%ymm10, 1632(%rsp)
	vmovdqu	%ymm7, 1792(%rsp)
	vmovdqu	%ymm4, 1952(%rsp)
	vmovdqu	%ymm13, 2112(%rsp)
	vmovdqu	2336(%rsp), %ymm5
	vmovdqu	2368(%rsp), %ymm6
	vmovdqu	1760(%rsp), %ymm7
	vpaddd	2176(%rsp), %ymm5, %ymm8
	vpaddd	2208(%rsp), %ymm6, %ymm9
	vpaddd	2240(%rsp), %ymm7, %ymm10
	vpxor	2016(%rsp), %ymm8, %ymm11
	vpxor	2560(%rsp), %ymm9, %ymm12
	vpxor	2592(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	2496(%rsp), %ymm11, %ymm2
	vpaddd	1888(%rsp), %ymm12, %ymm3
	vpaddd	2432(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 1664(%rsp)
	vmovdqu	%ymm5, 1824(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm11, 2016(%rsp)
	vmovdqu	%ymm9, 1696(%rsp)
	vmovdqu	%ymm6, 1856(%rsp)
	vmovdqu	%ymm3, 1888(%rsp)
	vmovdqu	%ymm12, 2048(%rsp)
	vmovdqu	%ymm10, 1728(%rsp)
	vmovdqu	%ymm7, 1760(%rsp)
	vmovdqu	%ymm4, 1920(%rsp)
	vmovdqu	%ymm13, 2080(%rsp)
	movq	$2, %rcx
	jmp 	Lhg_avx2_chacha20_blocks21_x8$2
Lhg_avx2_chacha20_blocks21_x8$3:
	vmovdqu	768(%rsp), %ymm5
	vmovdqu	800(%rsp), %ymm6
	vmovdqu	832(%rsp), %ymm7
	vpaddd	608(%rsp), %ymm5, %ymm8
	vpaddd	640(%rsp), %ymm6, %ymm9
	vpaddd	672(%rsp), %ymm7, %ymm10
	vpxor	1088(%rsp), %ymm8, %ymm11
	vpxor	992(%rsp), %ymm9, %ymm12
	vpxor	1024(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	928(%rsp), %ymm11, %ymm2
	vpaddd	960(%rsp), %ymm12, %ymm3
	vpaddd	864(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 608(%rsp)
	vmovdqu	%ymm5, 768(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm11, 1088(%rsp)
	vmovdqu	%ymm9, 640(%rsp)
	vmovdqu	%ymm6, 800(%rsp)
	vmovdqu	%ymm3, 960(%rsp)
	vmovdqu	%ymm12, 992(%rsp)
	vmovdqu	%ymm10, 672(%rsp)
	vmovdqu	%ymm7, 832(%rsp)
	vmovdqu	%ymm4, 864(%rsp)
	vmovdqu	%ymm13, 1024(%rsp)
	vmovdqu	736(%rsp), %ymm5
	vmovdqu	1280(%rsp), %ymm6
	vmovdqu	1312(%rsp), %ymm7
	vpaddd	704(%rsp), %ymm5, %ymm8
	vpaddd	1120(%rsp), %ymm6, %ymm9
	vpaddd	1152(%rsp), %ymm7, %ymm10
	vpxor	1056(%rsp), %ymm8, %ymm11
	vpxor	1600(%rsp), %ymm9, %ymm12
	vpxor	1504(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	896(%rsp), %ymm11, %ymm2
	vpaddd	1440(%rsp), %ymm12, %ymm3
	vpaddd	1472(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 704(%rsp)
	vmovdqu	%ymm5, 736(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm11, 1056(%rsp)
	vmovdqu	%ymm9, 1120(%rsp)
	vmovdqu	%ymm6, 1280(%rsp)
	vmovdqu	%ymm3, 1440(%rsp)
	vmovdqu	%ymm12, 1600(%rsp)
	vmovdqu	%ymm10, 1152(%rsp)
	vmovdqu	%ymm7, 1312(%rsp)
	vmovdqu	%ymm4, 1472(%rsp)
	vmovdqu	%ymm13, 1504(%rsp)
	vmovdqu	1344(%rsp), %ymm5
	vmovdqu	1248(%rsp), %ymm6
	vmovdqu	1792(%rsp), %ymm7
	vpaddd	1184(%rsp), %ymm5, %ymm8
	vpaddd	1216(%rsp), %ymm6, %ymm9
	vpaddd	1632(%rsp), %ymm7, %ymm10
	vpxor	1536(%rsp), %ymm8, %ymm11
	vpxor	1568(%rsp), %ymm9, %ymm12
	vpxor	2112(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	1376(%rsp), %ymm11, %ymm2
	vpaddd	1408(%rsp), %ymm12, %ymm3
	vpaddd	1952(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 1184(%rsp)
	vmovdqu	%ymm5, 1344(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm11, 1536(%rsp)
	vmovdqu	%ymm9, 1216(%rsp)
	vmovdqu	%ymm6, 1248(%rsp)
	vmovdqu	%ymm3, 1408(%rsp)
	vmovdqu	%ymm12, 1568(%rsp)
	vmovdqu	%ymm10, 1632(%rsp)
	vmovdqu	%ymm7, 1792(%rsp)
	vmovdqu	%ymm4, 1952(%rsp)
	vmovdqu	%ymm13, 2112(%rsp)
	vmovdqu	1824(%rsp), %ymm5
	vmovdqu	1856(%rsp), %ymm6
	vmovdqu	1760(%rsp), %ymm7
	vpaddd	1664(%rsp), %ymm5, %ymm8
	vpaddd	1696(%rsp), %ymm6, %ymm9
	vpaddd	1728(%rsp), %ymm7, %ymm10
	vpxor	2016(%rsp), %ymm8, %ymm11
	vpxor	2048(%rsp), %ymm9, %ymm12
	vpxor	2080(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	1984(%rsp), %ymm11, %ymm2
	vpaddd	1888(%rsp), %ymm12, %ymm3
	vpaddd	1920(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 1664(%rsp)
	vmovdqu	%ymm5, 1824(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm11, 2016(%rsp)
	vmovdqu	%ymm9, 1696(%rsp)
	vmovdqu	%ymm6, 1856(%rsp)
	vmovdqu	%ymm3, 1888(%rsp)
	vmovdqu	%ymm12, 2048(%rsp)
	vmovdqu	%ymm10, 1728(%rsp)
	vmovdqu	%ymm7, 1760(%rsp)
	vmovdqu	%ymm4, 1920(%rsp)
	vmovdqu	%ymm13, 2080(%rsp)
Lhg_avx2_chacha20_blocks21_x8$2:
	vmovdqu	736(%rsp), %ymm5
	vmovdqu	768(%rsp), %ymm6
	vmovdqu	800(%rsp), %ymm7
	vpaddd	608(%rsp), %ymm5, %ymm8
	vpaddd	640(%rsp), %ymm6, %ymm9
	vpaddd	672(%rsp), %ymm7, %ymm10
	vpxor	992(%rsp), %ymm8, %ymm11
	vpxor	1024(%rsp), %ymm9, %ymm12
	vpxor	1056(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	864(%rsp), %ymm11, %ymm2
	vpaddd	896(%rsp), %ymm12, %ymm3
	vpaddd	928(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 608(%rsp)
	vmovdqu	%ymm5, 736(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm11, 992(%rsp)
	vmovdqu	%ymm9, 640(%rsp)
	vmovdqu	%ymm6, 768(%rsp)
	vmovdqu	%ymm3, 896(%rsp)
	vmovdqu	%ymm12, 1024(%rsp)
	vmovdqu	%ymm10, 672(%rsp)
	vmovdqu	%ymm7, 800(%rsp)
	vmovdqu	%ymm4, 928(%rsp)
	vmovdqu	%ymm13, 1056(%rsp)
	vmovdqu	832(%rsp), %ymm5
	vmovdqu	1248(%rsp), %ymm6
	vmovdqu	1280(%rsp), %ymm7
	vpaddd	704(%rsp), %ymm5, %ymm8
	vpaddd	1120(%rsp), %ymm6, %ymm9
	vpaddd	1152(%rsp), %ymm7, %ymm10
	vpxor	1088(%rsp), %ymm8, %ymm11
	vpxor	1504(%rsp), %ymm9, %ymm12
	vpxor	1536(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	960(%rsp), %ymm11, %ymm2
	vpaddd	1376(%rsp), %ymm12, %ymm3
	vpaddd	1408(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 704(%rsp)
	vmovdqu	%ymm5, 832(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm11, 1088(%rsp)
	vmovdqu	%ymm9, 1120(%rsp)
	vmovdqu	%ymm6, 1248(%rsp)
	vmovdqu	%ymm3, 1376(%rsp)
	vmovdqu	%ymm12, 1504(%rsp)
	vmovdqu	%ymm10, 1152(%rsp)
	vmovdqu	%ymm7, 1280(%rsp)
	vmovdqu	%ymm4, 1408(%rsp)
	vmovdqu	%ymm13, 1536(%rsp)
	vmovdqu	1312(%rsp), %ymm5
	vmovdqu	1344(%rsp), %ymm6
	vmovdqu	1760(%rsp), %ymm7
	vpaddd	1184(%rsp), %ymm5, %ymm8
	vpaddd	1216(%rsp), %ymm6, %ymm9
	vpaddd	1632(%rsp), %ymm7, %ymm10
	vpxor	1568(%rsp), %ymm8, %ymm11
	vpxor	1600(%rsp), %ymm9, %ymm12
	vpxor	2016(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	1440(%rsp), %ymm11, %ymm2
	vpaddd	1472(%rsp), %ymm12, %ymm3
	vpaddd	1888(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 1184(%rsp)
	vmovdqu	%ymm5, 1312(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm11, 1568(%rsp)
	vmovdqu	%ymm9, 1216(%rsp)
	vmovdqu	%ymm6, 1344(%rsp)
	vmovdqu	%ymm3, 1472(%rsp)
	vmovdqu	%ymm12, 1600(%rsp)
	vmovdqu	%ymm10, 1632(%rsp)
	vmovdqu	%ymm7, 1760(%rsp)
	vmovdqu	%ymm4, 1888(%rsp)
	vmovdqu	%ymm13, 2016(%rsp)
	vmovdqu	1792(%rsp), %ymm5
	vmovdqu	1824(%rsp), %ymm6
	vmovdqu	1856(%rsp), %ymm7
	vpaddd	1664(%rsp), %ymm5, %ymm8
	vpaddd	1696(%rsp), %ymm6, %ymm9
	vpaddd	1728(%rsp), %ymm7, %ymm10
	vpxor	2048(%rsp), %ymm8, %ymm11
	vpxor	2080(%rsp), %ymm9, %ymm12
	vpxor	2112(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	1920(%rsp), %ymm11, %ymm2
	vpaddd	1952(%rsp), %ymm12, %ymm3
	vpaddd	1984(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vmovdqu	%ymm8, 1664(%rsp)
	vmovdqu	%ymm5, 1792(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm11, 2048(%rsp)
	vmovdqu	%ymm9, 1696(%rsp)
	vmovdqu	%ymm6, 1824(%rsp)
	vmovdqu	%ymm3, 1952(%rsp)
	vmovdqu	%ymm12, 2080(%rsp)
	vmovdqu	%ymm10, 1728(%rsp)
	vmovdqu	%ymm7, 1856(%rsp)
	vmovdqu	%ymm4, 1984(%rsp)
	vmovdqu	%ymm13, 2112(%rsp)
	addq	$2, %rcx
	cmpq	$20, %rcx
	jb  	Lhg_avx2_chacha20_blocks21_x8$3
	vmovdqu	768(%rsp), %ymm5
	vmovdqu	800(%rsp), %ymm6
	vmovdqu	832(%rsp), %ymm7
	vpaddd	608(%rsp), %ymm5, %ymm8
	vpaddd	640(%rsp), %ymm6, %ymm9
	vpaddd	672(%rsp), %ymm7, %ymm10
	vpxor	1088(%rsp), %ymm8, %ymm11
	vpxor	992(%rsp), %ymm9, %ymm12
	vpxor	1024(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	928(%rsp), %ymm11, %ymm2
	vpaddd	960(%rsp), %ymm12, %ymm3
	vpaddd	864(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm8, (%rdi,%rax)
	vpaddd	160(%rsp), %ymm5, %ymm8
	vmovdqu	%ymm8, 160(%rdi,%rax)
	vpaddd	320(%rsp), %ymm2, %ymm8
	vmovdqu	%ymm8, 320(%rdi,%rax)
	vpaddd	480(%rsp), %ymm11, %ymm8
	vmovdqu	%ymm8, 480(%rdi,%rax)
	vpaddd	32(%rsp), %ymm9, %ymm8
	vmovdqu	%ymm8, 32(%rdi,%rax)
	vpaddd	192(%rsp), %ymm6, %ymm8
	vmovdqu	%ymm8, 192(%rdi,%rax)
	vpaddd	352(%rsp), %ymm3, %ymm8
	vmovdqu	%ymm8, 352(%rdi,%rax)
	vpaddd	512(%rsp), %ymm12, %ymm8
	vmovdqu	%ymm8, 384(%rdi,%rax)
	vpaddd	64(%rsp), %ymm10, %ymm8
	vmovdqu	%ymm8, 64(%rdi,%rax)
	vpaddd	224(%rsp), %ymm7, %ymm8
	vmovdqu	%ymm8, 224(%rdi,%rax)
	vpaddd	256(%rsp), %ymm4, %ymm8
	vmovdqu	%ymm8, 256(%rdi,%rax)
	vpaddd	416(%rsp), %ymm13, %ymm8
	vmovdqu	%ymm8, 416(%rdi,%rax)
	vmovdqu	736(%rsp), %ymm5
	vmovdqu	1280(%rsp), %ymm6
	vmovdqu	1312(%rsp), %ymm7
	vpaddd	704(%rsp), %ymm5, %ymm8
	vpaddd	1120(%rsp), %ymm6, %ymm9
	vpaddd	1152(%rsp), %ymm7, %ymm10
	vpxor	1056(%rsp), %ymm8, %ymm11
	vpxor	1600(%rsp), %ymm9, %ymm12
	vpxor	1504(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	896(%rsp), %ymm11, %ymm2
	vpaddd	1440(%rsp), %ymm12, %ymm3
	vpaddd	1472(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	96(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm8, 96(%rdi,%rax)
	vpaddd	128(%rsp), %ymm5, %ymm8
	vmovdqu	%ymm8, 128(%rdi,%rax)
	vpaddd	288(%rsp), %ymm2, %ymm8
	vmovdqu	%ymm8, 288(%rdi,%rax)
	vpaddd	448(%rsp), %ymm11, %ymm8
	vmovdqu	%ymm8, 448(%rdi,%rax)
	vpaddd	(%rsp), %ymm9, %ymm8
	vmovdqu	%ymm8, 512(%rdi,%rax)
	vpaddd	160(%rsp), %ymm6, %ymm8
	vmovdqu	%ymm8, 672(%rdi,%rax)
	vpaddd	320(%rsp), %ymm3, %ymm8
	vmovdqu	%ymm8, 832(%rdi,%rax)
	vpaddd	480(%rsp), %ymm12, %ymm8
	vmovdqu	%ymm8, 992(%rdi,%rax)
	vpaddd	32(%rsp), %ymm10, %ymm8
	vmovdqu	%ymm8, 544(%rdi,%rax)
	vpaddd	192(%rsp), %ymm7, %ymm8
	vmovdqu	%ymm8, 704(%rdi,%rax)
	vpaddd	352(%rsp), %ymm4, %ymm8
	vmovdqu	%ymm8, 864(%rdi,%rax)
	vpaddd	544(%rsp), %ymm13, %ymm8
	vmovdqu	%ymm8, 896(%rdi,%rax)
	vmovdqu	1344(%rsp), %ymm5
	vmovdqu	1248(%rsp), %ymm6
	vmovdqu	1792(%rsp), %ymm7
	vpaddd	1184(%rsp), %ymm5, %ymm8
	vpaddd	1216(%rsp), %ymm6, %ymm9
	vpaddd	1632(%rsp), %ymm7, %ymm10
	vpxor	1536(%rsp), %ymm8, %ymm11
	vpxor	1568(%rsp), %ymm9, %ymm12
	vpxor	2112(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	1376(%rsp), %ymm11, %ymm2
	vpaddd	1408(%rsp), %ymm12, %ymm3
	vpaddd	1952(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	64(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm8, 576(%rdi,%rax)
	vpaddd	224(%rsp), %ymm5, %ymm8
	vmovdqu	%ymm8, 736(%rdi,%rax)
	vpaddd	256(%rsp), %ymm2, %ymm8
	vmovdqu	%ymm8, 768(%rdi,%rax)
	vpaddd	416(%rsp), %ymm11, %ymm8
	vmovdqu	%ymm8, 928(%rdi,%rax)
	vpaddd	96(%rsp), %ymm9, %ymm8
	vmovdqu	%ymm8, 608(%rdi,%rax)
	vpaddd	128(%rsp), %ymm6, %ymm8
	vmovdqu	%ymm8, 640(%rdi,%rax)
	vpaddd	288(%rsp), %ymm3, %ymm8
	vmovdqu	%ymm8, 800(%rdi,%rax)
	vpaddd	448(%rsp), %ymm12, %ymm8
	vmovdqu	%ymm8, 960(%rdi,%rax)
	vpaddd	(%rsp), %ymm10, %ymm8
	vmovdqu	%ymm8, 1024(%rdi,%rax)
	vpaddd	160(%rsp), %ymm7, %ymm8
	vmovdqu	%ymm8, 1184(%rdi,%rax)
	vpaddd	320(%rsp), %ymm4, %ymm8
	vmovdqu	%ymm8, 1344(%rdi,%rax)
	vpaddd	480(%rsp), %ymm13, %ymm8
	vmovdqu	%ymm8, 1504(%rdi,%rax)
	vmovdqu	1824(%rsp), %ymm5
	vmovdqu	1856(%rsp), %ymm6
	vmovdqu	1760(%rsp), %ymm7
	vpaddd	1664(%rsp), %ymm5, %ymm8
	vpaddd	1696(%rsp), %ymm6, %ymm9
	vpaddd	1728(%rsp), %ymm7, %ymm10
	vpxor	2016(%rsp), %ymm8, %ymm11
	vpxor	2048(%rsp), %ymm9, %ymm12
	vpxor	2080(%rsp), %ymm10, %ymm13
	vpshufb	%ymm0, %ymm11, %ymm11
	vpshufb	%ymm0, %ymm12, %ymm12
	vpshufb	%ymm0, %ymm13, %ymm13
	vpaddd	1984(%rsp), %ymm11, %ymm2
	vpaddd	1888(%rsp), %ymm12, %ymm3
	vpaddd	1920(%rsp), %ymm13, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$20, %ymm5, %ymm14
	vpslld	$12, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$20, %ymm6, %ymm14
	vpslld	$12, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$20, %ymm7, %ymm14
	vpslld	$12, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	%ymm5, %ymm8, %ymm8
	vpaddd	%ymm6, %ymm9, %ymm9
	vpaddd	%ymm7, %ymm10, %ymm10
	vpxor	%ymm8, %ymm11, %ymm11
	vpxor	%ymm9, %ymm12, %ymm12
	vpxor	%ymm10, %ymm13, %ymm13
	vpshufb	%ymm1, %ymm11, %ymm11
	vpshufb	%ymm1, %ymm12, %ymm12
	vpshufb	%ymm1, %ymm13, %ymm13
	vpaddd	%ymm11, %ymm2, %ymm2
	vpaddd	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm13, %ymm4, %ymm4
	vpxor	%ymm2, %ymm5, %ymm5
	vpxor	%ymm3, %ymm6, %ymm6
	vpxor	%ymm4, %ymm7, %ymm7
	vpsrld	$25, %ymm5, %ymm14
	vpslld	$7, %ymm5, %ymm5
	vpor	%ymm14, %ymm5, %ymm5
	vpsrld	$25, %ymm6, %ymm14
	vpslld	$7, %ymm6, %ymm6
	vpor	%ymm14, %ymm6, %ymm6
	vpsrld	$25, %ymm7, %ymm14
	vpslld	$7, %ymm7, %ymm7
	vpor	%ymm14, %ymm7, %ymm7
	vpaddd	32(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm8, 1056(%rdi,%rax)
	vpaddd	192(%rsp), %ymm5, %ymm8
	vmovdqu	%ymm8, 1216(%rdi,%rax)
	vpaddd	352(%rsp), %ymm2, %ymm8
	vmovdqu	%ymm8, 1376(%rdi,%rax)
	vpaddd	576(%rsp), %ymm11, %ymm8
	vmovdqu	%ymm8, 1408(%rdi,%rax)
	vpaddd	64(%rsp), %ymm9, %ymm8
	vmovdqu	%ymm8, 1088(%rdi,%rax)
	vpaddd	224(%rsp), %ymm6, %ymm8
	vmovdqu	%ymm8, 1248(%rdi,%rax)
	vpaddd	256(%rsp), %ymm3, %ymm8
	vmovdqu	%ymm8, 1280(%rdi,%rax)
	vpaddd	416(%rsp), %ymm12, %ymm8
	vmovdqu	%ymm8, 1440(%rdi,%rax)
	vpaddd	96(%rsp), %ymm10, %ymm8
	vmovdqu	%ymm8, 1120(%rdi,%rax)
	vpaddd	128(%rsp), %ymm7, %ymm8
	vmovdqu	%ymm8, 1152(%rdi,%rax)
	vpaddd	288(%rsp), %ymm4, %ymm8
	vmovdqu	%ymm8, 1312(%rdi,%rax)
	vpaddd	448(%rsp), %ymm13, %ymm8
	vmovdqu	%ymm8, 1472(%rdi,%rax)
	addq	$1536, %rax
	cmpq	$10752, %rax
	jb  	Lhg_avx2_chacha20_blocks21_x8$1
	movq	%r10, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$2656, %rsp
	vmovdqu	%ymm2, 2624(%rsp)
	vmovdqu	%ymm2, 2592(%rsp)
	vmovdqu	%ymm2, 2560(%rsp)
	vmovdqu	%ymm2, 2528(%rsp)
	vmovdqu	%ymm2, 2496(%rsp)
	vmovdqu	%ymm2, 2464(%rsp)
	vmovdqu	%ymm2, 2432(%rsp)
	vmovdqu	%ymm2, 2400(%rsp)
	vmovdqu	%ymm2, 2368(%rsp)
	vmovdqu	%ymm2, 2336(%rsp)
	vmovdqu	%ymm2, 2304(%rsp)
	vmovdqu	%ymm2, 2272(%rsp)
	vmovdqu	%ymm2, 2240(%rsp)
	vmovdqu	%ymm2, 2208(%rsp)
	vmovdqu	%ymm2, 2176(%rsp)
	vmovdqu	%ymm2, 2144(%rsp)
	vmovdqu	%ymm2, 2112(%rsp)
	vmovdqu	%ymm2, 2080(%rsp)
	vmovdqu	%ymm2, 2048(%rsp)
	vmovdqu	%ymm2, 2016(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$ROTATE8:
	.byte	  3,   0,   1,   2,   7,   4,   5,   6,  11,   8,   9,  10,  15,  12,  13,  14
	.byte	  3,   0,   1,   2,   7,   4,   5,   6,  11,   8,   9,  10,  15,  12,  13,  14
G$ROTATE16:
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
	.byte	  2,   3,   0,   1,   6,   7,   4,   5,  10,  11,   8,   9,  14,  15,  12,  13
G$ONE:
	.byte	  1,   0,   0,   0,   1,   0,   0,   0,   1,   0,   0,   0,   1,   0,   0,   0
	.byte	  1,   0,   0,   0,   1,   0,   0,   0,   1,   0,   0,   0,   1,   0,   0,   0
G$CHACHA20_CONSTANTS:
	.byte	101, 120, 112,  97, 101, 120, 112,  97, 101, 120, 112,  97, 101, 120, 112,  97
	.byte	101, 120, 112,  97, 101, 120, 112,  97, 101, 120, 112,  97, 101, 120, 112,  97
	.byte	110, 100,  32,  51, 110, 100,  32,  51, 110, 100,  32,  51, 110, 100,  32,  51
	.byte	110, 100,  32,  51, 110, 100,  32,  51, 110, 100,  32,  51, 110, 100,  32,  51
	.byte	 50,  45,  98, 121,  50,  45,  98, 121,  50,  45,  98, 121,  50,  45,  98, 121
	.byte	 50,  45,  98, 121,  50,  45,  98, 121,  50,  45,  98, 121,  50,  45,  98, 121
	.byte	116, 101,  32, 107, 116, 101,  32, 107, 116, 101,  32, 107, 116, 101,  32, 107
	.byte	116, 101,  32, 107, 116, 101,  32, 107, 116, 101,  32, 107, 116, 101,  32, 107
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
